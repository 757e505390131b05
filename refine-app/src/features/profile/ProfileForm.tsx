import { Button, Form } from "antd";
import { useState } from "react";

import { showErrors, useLeaveGuard } from "@/components";
import { FieldItem } from "@/crud";
import type { Profile } from "@/generated/types";
import { t } from "@/locales";
import { useSession, useWrite } from "@/providers";

import { PhoneStanding } from "./PhoneStanding";
import { updateInfo } from "./updateInfo";

export function ProfileForm({ profile }: { profile: Profile }) {
  const { user } = useSession();
  const [form] = Form.useForm<object>();
  const [isDirty, setDirty] = useState(false);
  useLeaveGuard(isDirty);
  const save = useWrite(updateInfo, {
    success: t("保存成功"),
    onSuccess: () => setDirty(false),
    onError: (error) => showErrors(form, error),
  });
  const typedPhone = Form.useWatch<string | null>("phone", form);
  const phoneNote = user.phone && typedPhone?.trim() === user.phone && (
    <PhoneStanding phone={user.phone} isConfirmed={profile.isPhoneConfirmed} isSupplier={user.supplierId !== null} />
  );
  return (
    <Form<object>
      name="profile"
      className="profile-form"
      form={form}
      layout="vertical"
      initialValues={user}
      onValuesChange={() => setDirty(true)}
      onFinish={(values) => save.isPending || save.mutate(values)}
    >
      {profile.fields
        .filter((field) => field.wire !== "avatar")
        .map((field) => (
          <FieldItem key={field.wire} field={field} extra={field.wire === "phone" && phoneNote} />
        ))}
      <Button type="primary" htmlType="submit" loading={save.isPending}>
        {t("保存")}
      </Button>
    </Form>
  );
}
