from core.logs import titles

titles.name("system/filetpl", {"tplList": "查询可选的合同模版"})
