from core.logs import titles

titles.name(
    "blade-flow",
    {
        "model/save-diagram": "保存流程图",
        "model/check": "检查流程图",
        "manager/check-upload": "检查流程图",
        "manager/deploy-upload": "上传部署流程",
        "manager/change-state": "变更流程状态",
        "manager/setReviewer": "设置审核人",
        "follow/delete-process-instance": "撤销审批",
        "follow/reassign": "交接待办",
        "process/withdraw": "撤回审批",
        "work/complete-task": "审批",
        "work/transfer-task": "转交任务",
    },
)
