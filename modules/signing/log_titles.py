from core.logs import titles

titles.name(
    "signing",
    {
        "holders": "查询印章所属的公司",
        "identity": "查看印章与证书",
        "upload-seal": "上传印章图片",
        "draw-seal": "改用平台绘制的印章",
        "issue": "由平台签发证书",
        "upload-key": "上传证书和私钥",
        "register": "登记本机证书",
        "authority": "下载平台根证书",
    },
)
