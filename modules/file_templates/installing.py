from modules.file_templates import samples
from modules.file_templates.facts import SAMPLE_CODES
from modules.file_templates.models import FileTemplate


def install_tenant(tenant_id: str) -> None:
    """History remembers a sample that an admin has since changed or deleted."""
    had = set(FileTemplate.history.filter(tenant_id=tenant_id).exclude(sample="").values_list("sample", flat=True))
    for kind, code in SAMPLE_CODES.items():
        if code not in had and not FileTemplate.objects.filter(code=code).exists():
            FileTemplate.objects.create(name=samples.NAMES[kind], kind=kind, code=code, sample=code)
