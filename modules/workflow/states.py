"""An instance's lifecycle. Which steps it has comes from its diagram; each verdict is a move on this machine."""

from core.lifecycle.machine import Machine, Step
from modules.workflow.models import ApprovalInstance, Standing

RUNNING = [Standing.REVIEWING]

lifecycle = Machine(
    ApprovalInstance,
    Standing,
    "审批",
    [
        Step(RUNNING, "advance", Standing.REVIEWING, "进入下一环节"),
        Step(RUNNING, "pass", Standing.PASSED, "通过"),
        Step(RUNNING, "return", Standing.RETURNED, "退回修改"),
        Step(RUNNING, "reject", Standing.REJECTED, "驳回"),
        Step(RUNNING, "cancel", Standing.CANCELLED, "撤销"),
    ],
)
