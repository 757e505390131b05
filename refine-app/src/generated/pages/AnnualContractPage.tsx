// Written by `manage.py codegen`. Make your changes in features/contracts/annualOverrides.tsx.
// Seal: a2c0bc4b16d5f8d0

import { ResourcePages } from "@/crud/pages/ResourcePages";
import { overrides } from "@/features/contracts/annualOverrides";

export default function AnnualContractPage() {
  return <ResourcePages path={"annualContract"} route={"/annualContract/main"} overrides={overrides} />;
}
