from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from ninja import File, Form, Query, UploadedFile

from core.http import envelope
from core.http.access import SIGNED_IN, any_of
from core.http.authentication import confirm_password
from core.http.routes import Routes
from core.kernel import actor
from modules.signing import authority, identities, managing, schemas
from modules.signing.identities import Holder

routes = Routes("signing")
keepers = any_of("seal_manage")
in_person = replace(keepers, is_in_person=True)


@routes.get("holders", keepers)
def holders() -> list[schemas.SealHolder]:
    if actor.current().is_outside:
        return [{"deptId": None, "name": managing.holder(None).name}]
    return [{"deptId": company.pk, "name": company.name} for company in managing.companies()]


@routes.get("identity", keepers)
def identity(query: Query[schemas.HolderQuery]) -> schemas.SealAndCertificate:
    """Of one of the tenant's companies, or a supplier's own. Looking issues no first certificate."""
    holder = managing.holder(query.dept_id)
    found = identities.find(holder) and identities.of(holder)
    return {
        "deptId": query.dept_id,
        "name": holder.name,
        "seal": identities.data_url(identities.seal_png(found) if found else identities.drawing_for(holder)),
        "isSealDrawn": not found or bool(found.drawn_name),
        "certificate": identities.describe(found) if found else None,
    }


@routes.post("upload-seal", in_person, atomic=False)
def upload_seal(request: HttpRequest, file: File[UploadedFile], form: Form[schemas.IdentityChange]) -> None:
    """A PNG or JPEG. The paper is made transparent."""
    managing.upload_seal(_confirmed(request, form), file.read())


@routes.post("draw-seal", in_person, atomic=False)
def draw_seal(request: HttpRequest, body: schemas.IdentityChange) -> None:
    managing.draw_seal(_confirmed(request, body))


@routes.post("issue", in_person, atomic=False)
def issue(request: HttpRequest, body: schemas.IdentityChange) -> None:
    """A new key and a certificate from the platform's authority, in place of the present ones."""
    managing.issue(_confirmed(request, body))


@routes.post("upload-key", in_person, atomic=False)
def upload_key(request: HttpRequest, file: File[UploadedFile], form: Form[schemas.KeyUpload]) -> None:
    """A PKCS#12 file. Its own password, `filePassword`, is sent as typed and is not kept."""
    managing.upload_key(_confirmed(request, form), file.read(), form.file_password)


@routes.post("register", in_person, atomic=False)
def register(request: HttpRequest, file: File[UploadedFile], form: Form[schemas.IdentityChange]) -> None:
    """A certificate alone, for the signing assistant. The platform forgets the key that it kept."""
    managing.register(_confirmed(request, form), file.read())


@routes.get("authority", SIGNED_IN, download=True)
def root_certificate() -> HttpResponse:
    return envelope.download(authority.credentials().certificate, "xunbi-root.cer", "application/pkix-cert")


def _confirmed(request: HttpRequest, change: schemas.IdentityChange) -> Holder:
    holder = managing.holder(change.dept_id)
    confirm_password(request, change.password)
    return holder
