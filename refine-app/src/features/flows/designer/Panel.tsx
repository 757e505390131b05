import { PlusOutlined } from "@ant-design/icons";
import { Alert, Button, Checkbox, Flex, Form, Input, Select } from "antd";
import type { Connection, Element } from "bpmn-js/lib/model/Types";
import { useId, useState } from "react";

import { t } from "@/locales";

import { END, FLOW, GATEWAY, KINDS, NOTE, START, TASK } from "../elements";
import { ConditionEditor } from "./ConditionEditor";
import { conditionOf, flowsFrom, isDefault, slotOf, type Steps } from "./Steps";
import { offersFor } from "./tools";

const HINTS: Record<string, string> = {
  [START]: t("申请人提交后，从这里开始。"),
  [TASK]: t("这一级的任一审核人同意即继续；驳回则流程结束，退回申请人。"),
  [GATEWAY]: t("从上往下，走第一条满足条件的分支。"),
  [END]: t("走到这里，审批即通过。"),
};

type Props = { steps: Steps; element: Element };

/** The settings of the selected element. */
export function Panel({ steps, element }: Props) {
  const id = useId();
  const { type, businessObject } = element;
  const kind = KINDS[type];
  const offers = offersFor(steps, element);
  const isBranch = type === FLOW && (element.source.type === GATEWAY || conditionOf(element));
  const slots = Array.from({ length: steps.rules.slotCount }, (_, n) => ({
    value: String(n + 1),
    label: t("第 {slot} 级审核人", { slot: n + 1 }),
  }));
  return (
    <Form layout="vertical" component="div">
      <h3>{kind ?? t("其他元素")}</h3>
      {HINTS[type] && <p className="muted">{HINTS[type]}</p>}
      {!kind && businessObject.$instanceOf("bpmn:FlowNode") && (
        <Alert type="warning" showIcon message={t("审批流程不能运行这种节点，请删除或替换。")} />
      )}
      {kind && (
        <Form.Item label={type === NOTE ? t("内容") : t("名称")} htmlFor={`${id}name`}>
          <Input.TextArea
            id={`${id}name`}
            autoSize
            value={(type === NOTE ? businessObject.text : businessObject.name) ?? ""}
            onChange={(event) => steps.rename(element, event.target.value)}
          />
        </Form.Item>
      )}
      {type === TASK && (
        <Form.Item
          label={t("由谁审批")}
          htmlFor={`${id}slot`}
          extra={t("每一级是哪些人，部署后在“流程与审核人”中设置。")}
        >
          <Select
            id={`${id}slot`}
            value={slotOf(element) ?? ""}
            options={[...slots, { value: "", label: t("按在流程中的先后自动确定") }]}
            onChange={(slot) => steps.setSlot(element, slot || undefined)}
          />
        </Form.Item>
      )}
      {isBranch && <Branch steps={steps} flow={element as Connection} />}
      {type === GATEWAY &&
        inRunningOrder(flowsFrom(element)).map((flow) => <Branch key={flow.id} steps={steps} flow={flow} withLabel />)}
      <Flex vertical gap={8}>
        {offers.map(({ title, run }) => (
          <Button key={title} icon={kind && <PlusOutlined aria-hidden />} onClick={run}>
            {title}
          </Button>
        ))}
      </Flex>
    </Form>
  );
}

/** As the file lists them, with the default last. */
function inRunningOrder(flows: Connection[]): Connection[] {
  const place = ({ businessObject }: Connection) => businessObject.$parent.flowElements.indexOf(businessObject);
  return flows.toSorted((a, b) => Number(isDefault(a)) - Number(isDefault(b)) || place(a) - place(b));
}

function Branch({ steps, flow, withLabel }: { steps: Steps; flow: Connection; withLabel?: boolean }) {
  const target = flow.target as Element;
  const title = t("前往“{name}”", { name: target.businessObject.name || KINDS[target.type] || target.id });
  // Settled once, or the box would vanish as its last letter was deleted.
  const [showsLabel] = useState(() => withLabel && steps.hasOwnLabel(flow));
  return (
    <section className="flow-branch" aria-label={title}>
      <h4>{title}</h4>
      {!isDefault(flow) && (
        <ConditionEditor
          text={conditionOf(flow)}
          fields={steps.rules.fields}
          onChange={(text) => steps.setCondition(flow, text)}
        />
      )}
      {flow.source?.type === GATEWAY && (
        <Checkbox checked={isDefault(flow)} onChange={(event) => steps.setDefault(flow, event.target.checked)}>
          {t("其他情况都走这条（默认分支）")}
        </Checkbox>
      )}
      {showsLabel && (
        <label className="muted">
          {t("图上的文字（改条件时请一并修改）")}
          <Input value={flow.businessObject.name ?? ""} onChange={(event) => steps.rename(flow, event.target.value)} />
        </label>
      )}
    </section>
  );
}

/** While nothing is selected. */
export function Overview({ steps, process }: { steps: Steps; process?: Element }) {
  const id = useId();
  const hasFields = steps.rules.fields.length > 0;
  return (
    <Form layout="vertical" component="div">
      {process && (
        <Form.Item label={t("流程名称")} htmlFor={id}>
          <Input
            id={id}
            value={process.businessObject.name ?? ""}
            onChange={(event) => steps.rename(process, event.target.value)}
          />
        </Form.Item>
      )}
      <h3>{t("怎样设计")}</h3>
      <ol>
        <li>{t("点击图中的一个节点，在这里修改它，或在它后面加一级审批。")}</li>
        {hasFields && <li>{t("要按金额等条件走不同的审批，就在节点后面加条件判断。")}</li>}
        <li>{t("完成后点“检查”和“保存”，再回到列表“部署”，流程才会生效。")}</li>
      </ol>
      {steps.rules.fields.some(({ name }) => name === "amount") && (
        <p className="muted">
          {t(
            "例如“5 万元以下一级审批，否则三级”：在第 1 级后面加条件判断，条件设为金额大于等于 50000，再在第 2 级后面加一级审批。",
          )}
        </p>
      )}
      <p className="muted">{t("也可以从左侧拖入节点，放在连线上即可插入。拖动空白处可移动画布。")}</p>
    </Form>
  );
}
