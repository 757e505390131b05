from core.logs import titles

titles.name("requisitionPurchase", {"nccSyncRequisitionPurchaseByPkOrg": "同步 ERP"})
titles.name("erp/sync", {"readiness": "查看 ERP 连接状态"})
titles.name("erp/connection", {"test": "测试连接", "mapping": "查看接口映射", "saveMapping": "修改接口映射"})
