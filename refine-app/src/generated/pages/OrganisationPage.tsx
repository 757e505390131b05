// Written by `manage.py codegen` from the server's metadata. Edits here are overwritten.

import { ResourcePages } from "@/crud/pages/ResourcePages";

export default function OrganisationPage() {
  return <ResourcePages path={"blade-system/dept"} route={"/system/dept"} />;
}
