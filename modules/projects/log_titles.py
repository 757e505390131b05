from core.logs import titles

titles.name("project/productList", {"read": "读取项目物料表格"})
titles.name("projectSupplier", {"accept": "接受邀请或报名", "reject": "拒绝邀请", "invite": "重新邀请"})
titles.name("project", {"secondInquiry": "二次询价", "cancelSecondInquiry": "取消二次询价"})
