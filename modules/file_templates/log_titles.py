from core.logs import titles

titles.name(
    "system/filetpl",
    {
        "tplList": "查询可选的合同模版",
        "upload": "上传合同模版文件",
        "check": "检查合同模版",
        "preview": "预览合同模版",
        "download": "下载合同模版",
        "placeholders": "查询合同模版的占位符",
    },
)
