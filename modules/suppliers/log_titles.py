from core.logs import titles

titles.name("supplier", {"blackEffects": "查询加入黑名单的影响", "checkBlack": "查询本企业是否在黑名单中"})
