// Written by `manage.py codegen` from the server's metadata. Edits here are overwritten.

import { ResourcePages } from "@/crud/pages/ResourcePages";

export default function BusinessEntryPage() {
  return <ResourcePages path={"blade-system/dict-biz"} route={"/system/dictbiz"} />;
}
