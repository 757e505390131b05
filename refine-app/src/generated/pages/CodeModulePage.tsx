// Written by `manage.py codegen` from the server's metadata. Edits here are overwritten.

import { ResourcePages } from "@/crud/pages/ResourcePages";

export default function CodeModulePage() {
  return <ResourcePages path={"blade-develop/code"} route={"/tool/code"} />;
}
