// Written by `manage.py codegen`. Make your changes in features/catalog/productOverrides.tsx.
// Seal: 8a436d507d5aabc8

import { ResourcePages } from "@/crud/pages/ResourcePages";
import { overrides } from "@/features/catalog/productOverrides";

export default function ProductPage() {
  return <ResourcePages path={"productLibrary"} route={"/productLibrary/main"} overrides={overrides} />;
}
