from core.logs import titles

titles.name("contract", {"sign": "合同签章", "decline": "退回合同", "verify": "验证合同文件"})
