export type DemoAccount = {
  tenantId: string;
  account: string;
  realName: string;
  roleName: string;
  companyName: string;
};

// These calls exist under `demo` alone, so codegen leaves them out.
declare module "@/generated/calls" {
  interface Gets {
    "demo/accounts": { data: DemoAccount[] };
  }
  interface Posts {
    "demo/switch": { body: Pick<DemoAccount, "tenantId" | "account">; data: null };
  }
}
