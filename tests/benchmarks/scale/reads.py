"""The calls that the pages make, with the counts that they ask for."""

from datetime import datetime, timedelta

from core.kernel.clock import ZONE

A_MONTH_AGO = datetime.now(ZONE).date() - timedelta(days=30)
LIST, SEARCH = {"size": 100, "countLimit": 10_001}, {"size": 100, "countLimit": 1001}
LINES, HEADS, ORDERS = "purchaseMaterial/page", "requisitionPurchase/page", "purchaseOrder/page"
REPORT, TOTAL, ROWS = "dataReport/getDataReportList", "dataReport/total", {**LIST, "withSpent": "false"}
BEING_BOUGHT = {"hasMaterial": True, "isApproved": True}
# Who asks, what for, the call and its query.
READS = [
    ("buyer", "Requisition lines", LINES, LIST),
    ("manager", "Requisition lines", LINES, LIST),
    ("buyer", "Lines to buy", LINES, {**LIST, "pickable": True}),
    ("manager", "Lines to assign", LINES, {**LIST, "acceptState": 0, "hasBuyer": False, "isApproved": True}),
    ("buyer", "Requisitions", HEADS, LIST),
    ("buyer", "Requisitions under way", HEADS, {**LIST, **BEING_BOUGHT, "finishState": 0}),
    ("manager", "Requisitions bought", HEADS, {**LIST, **BEING_BOUGHT, "finishState": 2}),
    ("buyer", "Projects under way", "project/page", {**LIST, "publishStatus": True, "endStatus": "false"}),
    ("manager", "Projects ended", "project/page", {**LIST, "endStatus": "true"}),
    ("supplier", "Projects", "project/page", LIST),
    ("buyer", "Orders", ORDERS, LIST),
    ("supplier", "Orders", ORDERS, LIST),
    ("manager", "Lines by name, 1 in 10", LINES, {**SEARCH, "smName": "螺栓"}),
    ("manager", "Lines by name, 1 in 200", LINES, {**SEARCH, "smName": "轴承 M12"}),
    ("buyer", "Lines by code, 1 in 1,000", LINES, {**SEARCH, "smCode": "WL1207"}),
    ("manager", "Lines by name, none", LINES, {**SEARCH, "smName": "扳手"}),
    ("manager", "Projects by name, none", "project/page", {**SEARCH, "name": "扳手"}),
    ("manager", "Orders by material, 1 in 10", ORDERS, {**SEARCH, "smName": "螺栓"}),
    ("manager", "Orders by material, none", ORDERS, {**SEARCH, "smName": "扳手"}),
    ("buyer", "Home", "dashboard/home", {}),
    ("manager", "Home", "dashboard/home", {}),
    ("supplier", "Home", "dashboard/home", {}),
    ("manager", "Requisition lines, counted whole", LINES, {"size": 100}),
    ("buyer", "Lines sorted by name", LINES, {**LIST, "descs": "smName"}),
    ("buyer", "Lines under annual contracts", LINES, {**LIST, "pickable": True, "smType": 2}),
    ("buyer", "Lines sorted by code", LINES, {**LIST, "ascs": "smCode"}),
    ("manager", "Lines sorted by quantity", LINES, {**LIST, "descs": "smNum"}),
    ("manager", "Lines sorted by buyer", LINES, {**LIST, "ascs": "buyerName"}),
    ("manager", "Lines by one character, none", LINES, {**SEARCH, "smName": "泵"}),
    ("manager", "Orders by number, none", ORDERS, {**SEARCH, "spoCode": "ZZ"}),
    ("manager", "Data report", REPORT, ROWS),
    ("manager", "Monthly report", REPORT, {**ROWS, "purchaseDateStart": A_MONTH_AGO}),
    ("manager", "Report by name, 1 in 10", REPORT, {**ROWS, "smName": "螺栓"}),
    ("manager", "Report by name, 1 in 200", REPORT, {**ROWS, "smName": "轴承 M12"}),
    ("manager", "Report by code, 1 in 1,000", REPORT, {**ROWS, "smCode": "WL1207"}),
    ("manager", "Report by project, all", REPORT, {**ROWS, "projectName": "基准"}),
    ("manager", "Report by status", REPORT, {**ROWS, "status": 1}),
    ("manager", "Report sorted by code", REPORT, {**ROWS, "descs": "smCode"}),
    ("manager", "Report sorted by order date", REPORT, {**ROWS, "descs": "orderDate"}),
    ("manager", "Report sorted by amount", REPORT, {**ROWS, "descs": "taxTotalPrice"}),
    ("manager", "Report sorted by supplier", REPORT, {**ROWS, "descs": "supplierName"}),
    ("manager", "Report's total", TOTAL, {}),
    ("manager", "Report's total by name, 1 in 10", TOTAL, {"smName": "螺栓"}),
]
