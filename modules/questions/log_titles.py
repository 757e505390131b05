from core.logs import titles

titles.name(
    "questionAndAnswer",
    {"save": "提出质疑", "update": "答复、修改或查阅质疑", "findProjectOrgInfolist": "查询可质疑的供应商"},
)
