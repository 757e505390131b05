import "./flows.css";

import { InboxOutlined } from "@ant-design/icons";
import { skipToken, useQuery } from "@tanstack/react-query";
import { Button, Card, Empty, Form, Upload, type UploadFile } from "antd";

import { Page, showErrors } from "@/components";
import type { FlowCheck, FlowDeployed } from "@/generated/types";
import { t } from "@/locales";
import { request, useWrite } from "@/providers";

import { CheckReport } from "./CheckReport";
import { Deployed, type Target, TargetFields } from "./deploying";

type Values = Target & { files: UploadFile[] };

function send<T>(call: string, { files, ...target }: Partial<Target> & Pick<Values, "files">): Promise<T> {
  const data = new FormData();
  for (const [name, value] of Object.entries(target)) if (value !== undefined) data.append(name, String(value));
  data.append("files", files[0]!.originFileObj!);
  return request(`blade-flow/manager/${call}`, { method: "POST", data });
}

export default function UploadPage() {
  const [form] = Form.useForm<Values>();
  const category = Form.useWatch("category", form);
  const file = Form.useWatch("files", form)?.[0];
  const deploy = useWrite((values: Values) => send<FlowDeployed>("deploy-upload", values), {
    success: false,
    onSuccess: () => form.resetFields(),
    onError: (error) => showErrors(form, error),
  });
  const check = useQuery({
    queryKey: ["flow upload check", file?.uid, category],
    queryFn: file ? () => send<FlowCheck>("check-upload", { category, files: [file] }) : skipToken,
    gcTime: 0,
  });
  return (
    <Page title={t("上传部署")}>
      {deploy.data && (
        <Card>
          <Deployed outcome={deploy.data} onLeave={deploy.reset}>
            <Button onClick={deploy.reset}>{t("继续上传")}</Button>
          </Deployed>
        </Card>
      )}
      <div className="flow-upload" hidden={deploy.isSuccess}>
        <Card>
          <Form<Values> name="upload" form={form} layout="vertical" onFinish={(values) => deploy.mutate(values)}>
            <TargetFields />
            <Form.Item
              name="files"
              label={t("流程文件")}
              valuePropName="fileList"
              getValueFromEvent={({ fileList }) => fileList}
              rules={[{ required: true, message: t("请上传 bpmn20.xml 标准格式文件") }]}
            >
              <Upload.Dragger accept=".xml,.bpmn" maxCount={1} beforeUpload={() => false}>
                <p className="ant-upload-drag-icon">
                  <InboxOutlined aria-hidden />
                </p>
                <p>{t("将 bpmn20.xml 文件拖到此处，或点击选择")}</p>
              </Upload.Dragger>
            </Form.Item>
            <Button
              type="primary"
              htmlType="submit"
              loading={deploy.isPending}
              disabled={Boolean(file) && !check.isSuccess}
            >
              {t("部署")}
            </Button>
          </Form>
        </Card>
        <Card title={t("检查与预览")}>
          {file ? (
            <CheckReport query={check} />
          ) : (
            <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t("选择文件后，在这里查看检查结果和流程图")} />
          )}
        </Card>
      </div>
    </Page>
  );
}
