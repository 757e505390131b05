"""Everything about an ERP's calls that an admin can change, with each protocol's default."""

from dataclasses import dataclass
from enum import StrEnum


class Sort(StrEnum):
    PATH = "path"
    # The name of a member. Dots lead into nested objects.
    NAME = "name"
    # The same, where a blank means that the ERP neither gives nor takes the value.
    OPTIONAL_NAME = "optionalName"
    OPTIONAL_PATH = "optionalPath"
    VALUES = "values"
    OBJECT = "object"
    PAGE_SIZE = "pageSize"
    FIRST_PAGE = "firstPage"
    SIGN = "sign"


@dataclass(frozen=True)
class Item:
    name: str
    label: str
    json: str
    ncc: str
    sort: Sort = Sort.OPTIONAL_NAME


@dataclass(frozen=True)
class Group:
    name: str
    title: str
    items: list[Item]
    # Whether its names make up one object that we send, and so must not collide.
    is_sent: bool = False


def _amounts() -> list[Item]:
    return [
        Item("quantity", "数量", "quantity", "nastnum", Sort.NAME),
        Item("netPrice", "不含税单价", "netPrice", "nqtorigprice"),
        Item("grossPrice", "含税单价", "grossPrice", "nqtorigtaxprice"),
        Item("rate", "税率（小数）", "taxRate", ""),
        Item("percent", "税率（百分数）", "", "ntaxrate"),
        Item("netTotal", "不含税金额", "netTotal", "norigmny"),
        Item("grossTotal", "价税合计", "grossTotal", "norigtaxmny"),
    ]


def _material() -> list[Item]:
    return [
        Item("code", "物料编码", "code", "pk_material"),
        Item("name", "物料名称", "name", ""),
        Item("spec", "规格", "spec", ""),
        Item("model", "型号", "model", ""),
        Item("unit", "单位", "unit", "castunitid"),
    ]


def _heading() -> list[Item]:
    return [
        Item("key", "幂等键", "idempotencyKey", ""),
        Item("number", "单据编号", "number", "vbillcode", Sort.NAME),
        Item("date", "单据日期", "date", "dbilldate"),
        Item("organisation", "ERP 组织编码", "orgCode", "pk_org"),
        Item("supplier", "ERP 供应商编码", "supplierCode", "pk_supplier"),
        Item("supplierName", "供应商名称", "supplierName", ""),
        Item("creditCode", "统一社会信用代码", "supplierCreditCode", ""),
        Item("buyer", "采购员的人员编码", "buyerCode", "cemployeeid"),
        Item("lines", "明细列表", "lines", "po_order_b", Sort.NAME),
    ]


GROUPS = [
    Group(
        "paths",
        "接口路径",
        [
            Item("requisitions", "查询请购单", "/requisitions", "/nccloud/api/pu/praybill/query", Sort.PATH),
            Item(
                "categories", "查询物料分类", "/categories", "/nccloud/api/uapbd/marbasclass/query", Sort.OPTIONAL_PATH
            ),
            Item("people", "查询人员", "/people", "/nccloud/api/uapbd/psndoc/query", Sort.OPTIONAL_PATH),
            Item("order", "推送订单", "/orders", "/nccloud/api/pu/order/save", Sort.PATH),
            Item("return", "推送退回", "/returns", "/nccloud/api/pu/order/return", Sort.PATH),
            Item("lookup", "按单据编号查单（重发前核对）", "", "", Sort.OPTIONAL_PATH),
        ],
    ),
    Group(
        "query",
        "查询参数",
        [
            Item("start", "开始日期", "startDate", "startDate", Sort.NAME),
            Item("end", "结束日期", "endDate", "endDate", Sort.NAME),
            Item("organisation", "ERP 组织编码", "orgCode", "pk_org", Sort.NAME),
            Item("page", "页码", "page", "pageInfo.pageIndex", Sort.NAME),
            Item("size", "每页条数", "size", "pageInfo.pageSize", Sort.NAME),
            Item("number", "单据编号（查单时）", "number", "vbillcode", Sort.NAME),
        ],
        is_sent=True,
    ),
    Group(
        "answer",
        "分页与应答",
        [
            Item("firstPage", "第一页的页码", "1", "0", Sort.FIRST_PAGE),
            Item("pageSize", "每页读取条数", "100", "100", Sort.PAGE_SIZE),
            Item("records", "记录列表的位置", "records", "data.data", Sort.NAME),
            Item("total", "总条数的位置", "total", "data.pageInfo.total"),
            Item("number", "ERP 单号的位置", "number", "data.vbillcode"),
        ],
    ),
    Group(
        "requisition",
        "请购单",
        [
            Item("key", "ERP 主键", "id", "pk_praybill", Sort.NAME),
            Item("number", "请购单号", "number", "vbillcode", Sort.NAME),
            Item("date", "请购日期", "date", "dbilldate", Sort.NAME),
            Item("state", "单据状态", "state", "fbillstatus", Sort.NAME),
            Item("organisation", "ERP 组织编码", "orgCode", "pk_purchaseorg.code"),
            Item("organisationName", "采购组织名称", "orgName", "pk_purchaseorg.name"),
            Item("inventoryOrg", "库存组织", "inventoryOrg", "pk_org.name"),
            Item("department", "需求部门", "department", "pk_reqdept.name"),
            Item("type", "请购类型", "type", "vtrantypecode"),
            Item("planner", "计划员", "planner", "pk_planpsn.name"),
            Item("planDepartment", "计划部门", "planDepartment", "pk_plandept.name"),
            Item("outsourcing", "是否委外", "outsourced", "bsctype"),
            Item("note", "备注", "note", "vmemo"),
            Item("lines", "明细列表", "lines", "po_praybill_b", Sort.NAME),
        ],
    ),
    Group(
        "line",
        "请购明细",
        [
            Item("key", "ERP 主键", "id", "pk_praybill_b", Sort.NAME),
            Item("code", "物料编码", "code", "pk_material.code"),
            Item("name", "物料名称", "name", "pk_material.name", Sort.NAME),
            Item("spec", "规格", "spec", "pk_material.materialspec"),
            Item("model", "型号", "model", "pk_material.materialtype"),
            Item("unit", "单位", "unit", "castunitid.name", Sort.NAME),
            Item("quantity", "请购数量", "quantity", "nastnum", Sort.NAME),
            Item("category", "分类编码", "categoryCode", "pk_marbasclass.code"),
            Item("buyer", "采购员的人员编码", "buyerCode", "pk_employee.code"),
            Item("managementMode", "物料管理模式", "managementMode", ""),
            Item("note", "请购备注", "note", "vbmemo"),
        ],
    ),
    Group(
        "values",
        "取值",
        [
            Item("approved", "表示审批通过的单据状态", "approved", "3", Sort.VALUES),
            Item("approving", "表示审批中的单据状态", "approving", "1,2", Sort.VALUES),
            Item("rejected", "表示审批未通过的单据状态", "rejected", "4", Sort.VALUES),
            Item("closed", "表示已关闭的单据状态", "closed", "5", Sort.VALUES),
            Item("draft", "表示未审批的单据状态", "draft", "0", Sort.VALUES),
            Item("asset", "表示资产采购的请购类型", "asset", "", Sort.VALUES),
            Item("returnSign", "退回的数量和金额乘以", "1", "-1", Sort.SIGN),
        ],
    ),
    Group(
        "category",
        "物料分类",
        [
            Item("code", "分类编码", "code", "code", Sort.NAME),
            Item("name", "分类名称", "name", "name", Sort.NAME),
            Item("parent", "上级分类的编码", "parentCode", "pk_parent.code"),
        ],
    ),
    Group(
        "person",
        "ERP 人员",
        [
            Item("code", "人员编码", "code", "code", Sort.NAME),
            Item("name", "姓名", "name", "name", Sort.NAME),
            Item("department", "部门", "department", "pk_dept.name"),
            Item("phone", "联系方式", "phone", "mobile"),
            Item("email", "邮箱", "email", "email"),
        ],
    ),
    Group(
        "order",
        "采购订单",
        [
            *_heading(),
            Item("type", "采购类型", "purchaseType", ""),
            Item("deliveryTime", "送货时间", "deliveryTime", ""),
            Item("address", "收货地址", "address", ""),
            Item("netTotal", "不含税金额", "netTotal", ""),
            Item("grossTotal", "价税合计", "grossTotal", "ntotalorigmny"),
            Item("note", "备注", "note", "vmemo"),
            Item("fixed", "固定字段", "", '{"vtrantypecode": "21-01"}', Sort.OBJECT),
        ],
        is_sent=True,
    ),
    Group(
        "orderLine",
        "订单明细",
        [
            Item("row", "行号", "row", "crowno"),
            *_material(),
            *_amounts(),
            Item("requisitionNumber", "请购单号", "requisitionNumber", "vsourcecode"),
            Item("requisitionKey", "请购单的 ERP 主键", "requisitionId", "csourceid"),
            Item("requisitionLineKey", "请购明细的 ERP 主键", "requisitionLineId", "csourcebid"),
            Item("inventoryOrg", "库存组织", "inventoryOrg", ""),
            Item("fixed", "固定字段", "", "", Sort.OBJECT),
        ],
        is_sent=True,
    ),
    Group(
        "return",
        "退回",
        [
            *_heading(),
            Item("orderNumber", "订单编号", "orderNumber", ""),
            Item("erpNumber", "ERP 订单号", "erpOrderNumber", "vsourcecode"),
            Item("reason", "退回原因", "reason", "vmemo"),
            Item("fixed", "固定字段", "", '{"breturn": "Y"}', Sort.OBJECT),
        ],
        is_sent=True,
    ),
    Group(
        "returnLine",
        "退回明细",
        [
            Item("row", "订单行号", "row", "vsourcerowno"),
            *_material(),
            *_amounts(),
            Item("fixed", "固定字段", "", "", Sort.OBJECT),
        ],
        is_sent=True,
    ),
]
