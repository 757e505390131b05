"""Which of the tenant's companies is a contract's purchaser, and who may sign for it."""

from core.identity.models import Organisation
from core.identity.services import COMPANY
from core.kernel import actor
from core.kernel.errors import Conflict, Forbidden
from core.kernel.text import tr
from modules.projects.models import Project


def purchaser_of(project: Project) -> Organisation:
    """The company of the project's author, or else the drafter's, or else the tenant's only one."""
    if dept_id := project.create_dept_id or next(iter(actor.current().dept_ids), None):
        return _companies_over(dept_id)[0]
    with actor.tenant_wide("a purchaser is named even by someone who sees no organisation"):
        roots = list(Organisation.objects.filter(parent=None)[:2])
    if len(roots) != 1:
        raise Conflict(tr("无法确定合同的采购方，请管理员先为你设置所属机构"))
    return roots[0]


def require_member_of(purchaser: Organisation) -> None:
    """Of that company or of one above it. Someone in no organisation belongs to the whole tenant."""
    dept_ids, entitled = actor.current().dept_ids, _companies_over(purchaser.pk)
    if dept_ids and not any(_companies_over(dept_id)[0] in entitled for dept_id in dept_ids):
        raise Forbidden(tr("你不是“{name}”的人员，不能使用它的印章", name=purchaser.name))


def _companies_over(dept_id: int) -> list[Organisation]:
    """Nearest first. A root is always a company."""
    line = Organisation.tree.get(pk=dept_id).get_ancestors(ascending=True, include_self=True)
    return [each for each in line if each.parent_id is None or each.category == COMPANY]
