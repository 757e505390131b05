from core.logs import titles

titles.name("contract", {"sign": "合同签章", "decline": "退回合同", "verify": "验证合同文件"})
titles.name(
    "contract/assistant", {"begin": "发起本机签章", "download": "签章助手下载合同", "upload": "签章助手上传合同"}
)
