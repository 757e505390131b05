"""The calls that the pages make, with the counts that they ask for."""

from datetime import datetime, timedelta

from core.kernel.clock import ZONE

A_MONTH_AGO = datetime.now(ZONE).date() - timedelta(days=30)
LIST, SEARCH = {"size": 100, "countLimit": 10_001}, {"size": 100, "countLimit": 1001}
LINES, HEADS, ORDERS = "purchaseMaterial/page", "requisitionPurchase/page", "purchaseOrder/page"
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
    ("manager", "Data report", "dataReport/getDataReportList", LIST),
    ("manager", "Monthly report", "dataReport/getDataReportList", {**LIST, "purchaseDateStart": A_MONTH_AGO}),
]
