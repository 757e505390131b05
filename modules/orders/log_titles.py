from core.logs import titles

titles.name(
    "purchaseOrder",
    {
        "saveReqPurchaseOrder": "生成采购订单",
        "saveReqPurchaseOrderUnPush": "生成采购订单（不推送）",
        "autoSaveReqPurchaseOrder": "按年度合同生成采购订单",
        "autoOffSaveReqPurchaseOrder": "按线下议价生成采购订单",
        "orderBack": "同意退回",
        "orderBackDown": "拒绝退回",
    },
)
titles.name("purchaseMaterial", {"saveTerms": "保存线下议价结果"})
