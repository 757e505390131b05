import { Alert, App, Button, Input, Space } from "antd";
import type { TextAreaRef } from "antd/es/input/TextArea";
import { useMemo, useRef, useState } from "react";

import { FileUpload, useConfirm, useIsUploading, useLeaveGuard } from "@/components";
import { Savings, usePriceContext } from "@/features/probity/PriceContext";
import { useSignals, Warnings } from "@/features/probity/Warnings";
import { NO_INVOICE } from "@/features/projects/keys";
import { ActionBar, Section } from "@/features/projects/ProjectFrame";
import { BasisSwitch } from "@/features/quoting/ComparisonGrid";
import { PriceChanges } from "@/features/quoting/PriceChanges";
import { Totals } from "@/features/quoting/Totals";
import { documentRule } from "@/features/quoting/uploads";
import { priceOf, useCalculation } from "@/features/quoting/useCalculation";
import type { AwardScenario, Comparison, DeterminationDetail, Project } from "@/generated/types";
import { t } from "@/locales";
import { api, useWrite } from "@/providers";

import { ChoiceGrid } from "./ChoiceGrid";
import {
  draftOf,
  fromList,
  isOpen,
  leftOver,
  needsNote,
  NO_CHOICE,
  takeLowest,
  toList,
  withoutFailed,
} from "./choices";
import { FailLinesDialog } from "./FailLinesDialog";
import { OptimiseButton } from "./scenarios/OptimiseButton";
import { Scenarios, useScenarios } from "./scenarios/Scenarios";
import { Winners } from "./Winners";

type Props = {
  project: Project;
  comparison: Comparison;
  determination: DeterminationDetail;
  onBasis: (withTax: boolean) => void;
};

export function DetermineEditor({ project, comparison, determination, onBasis }: Props) {
  const { projectId, openLines } = determination;
  const { message } = App.useApp();
  const confirm = useConfirm();
  // The version that these edits began from: a colleague's later save must not be overwritten.
  const [version, setVersion] = useState(determination.version);
  const stored = () => ({
    choices: draftOf(determination),
    remark: determination.determineRemark ?? "",
    files: determination.determineEnclosure,
    scenarioId: determination.scenarioId,
  });
  const [draft, setDraft] = useState(stored);
  const [isDirty, setDirty] = useState(false);
  useLeaveGuard(isDirty);
  const choices = useMemo(() => withoutFailed(draft.choices, comparison), [draft.choices, comparison]);
  const [ticked, setTicked] = useState<number[]>([]);
  const [failing, setFailing] = useState<number[]>();
  const mayFail = project.actions.includes("failLines");
  const hasTax = comparison.invoiceType !== NO_INVOICE;
  const withTax = comparison.isRate === 1;
  const context = usePriceContext(projectId, comparison);
  const hasStrongSignal = useSignals(project).data?.some((signal) => signal.isStrong);
  const scenarios = useScenarios(projectId);
  // One that was adopted and not yet saved can be deleted meanwhile.
  const adopted = scenarios?.find(({ id }) => id === draft.scenarioId);
  const remarkBox = useRef<TextAreaRef>(null);

  function change(changes: Partial<typeof draft>) {
    setDraft({ ...draft, ...changes });
    setDirty(true);
  }

  function catchUp(keepsMine: boolean) {
    setVersion(determination.version);
    setDirty(keepsMine);
    if (!keepsMine) setDraft(stored());
  }

  function afterFailing() {
    // Failing outdates a saved draft by one version. Any more than that is a colleague's doing.
    if (version > 0) setVersion(version + 1);
    setTicked(ticked.filter((id) => !failing?.includes(id)));
    setFailing(undefined);
  }

  const priced = useMemo(
    () =>
      comparison.quotedList.flatMap((line) =>
        line.quotes.flatMap((quote) => {
          const quantity = choices[line.productId]?.shares[quote.supplierId];
          return quantity ? [{ key: line.productId, ...priceOf(quote), quantity }] : [];
        }),
      ),
    [comparison, choices],
  );
  const { sums } = useCalculation(priced);
  const open = openLines.filter(isOpen);
  const unfinished = open.filter((line) => leftOver(choices[line.productId] ?? NO_CHOICE, line).gt(0)).length;
  const unexplained = open.filter((line) => {
    const choice = choices[line.productId] ?? NO_CHOICE;
    return needsNote(choice, line, withTax) && !choice.note.trim();
  });
  const answered = determination.winners.filter((winner) => winner.status !== "draft");

  async function store(): Promise<number> {
    const head = {
      id: projectId,
      version,
      isRate: withTax,
      scenarioId: scenarios && !adopted ? null : draft.scenarioId,
      determineRemark: draft.remark,
      determineEnclosure: draft.files,
    };
    const saved = await api.post("determineSupplier/save", {
      body: { project: head, determineSupplierList: toList(choices) },
    });
    setVersion(saved.version);
    setDirty(false);
    return saved.version;
  }
  const save = useWrite(store, { success: t("保存成功!") });
  const submit = useWrite(
    async (confirmFewBidders: boolean) =>
      api.post("determineSupplier/submit", { query: { projectId, confirmFewBidders, version: await store() } }),
    { success: t("提交成功!") },
  );
  const isBusy = save.isPending || submit.isPending;
  const isUploading = useIsUploading();

  async function askToSubmit() {
    if (hasStrongSignal && priced.length > 0 && !draft.remark.trim()) {
      void message.warning(t("存在强信号，请在定标说明中写明核实情况"));
      return remarkBox.current?.focus();
    }
    // A data scope may hide the answer, and then it is asked.
    const hasFewBidders = priced.length > 0 && project.hasFewBidders !== false;
    if (
      hasFewBidders &&
      !(await confirm(t("报价企业不足3家，是否要继续比价？"), {
        content: t("如不继续，可以取消后选择流标或重开比价。"),
        okText: t("继续"),
      }))
    )
      return;
    const rest = unfinished > 0 ? t("{unfinished} 项物料未分配完，剩余数量本次不再采购。", { unfinished }) : "";
    if (await confirm(t("确定提交定标结果?"), { content: t("提交后不能再修改，审批通过后即通知中标供应商。") + rest }))
      submit.mutate(hasFewBidders);
  }

  async function chooseLowest() {
    if (priced.length === 0 || (await confirm(t("将按最低价重新分配全部物料，确定?")))) {
      change({ choices: takeLowest(choices, openLines, comparison), scenarioId: null });
    }
  }

  async function adopt({ id, name, isRate, determineSupplierList }: AwardScenario) {
    const asAdopted = adopted && fromList(adopted.determineSupplierList);
    const hasOwnWork = priced.length > 0 && JSON.stringify(choices) !== JSON.stringify(asAdopted);
    if (hasOwnWork && !(await confirm(t("将按{name}重新分配全部物料，确定?", { name })))) return;
    change({ choices: fromList(determineSupplierList), scenarioId: id });
    onBasis(isRate === 1);
  }

  async function explainAll() {
    let note = "";
    const content = <Input autoFocus aria-label={t("备注")} onChange={(event) => (note = event.target.value)} />;
    if (!(await confirm(t("为 {count} 项非最低价填写同一备注", { count: unexplained.length }), { content }))) return;
    const explained = unexplained.map(({ productId }) => [productId, { ...choices[productId]!, note }]);
    change({ choices: { ...choices, ...Object.fromEntries(explained) } });
  }

  return (
    <div inert={isBusy}>
      {determination.version > version && (
        <Alert
          className="notice"
          type="warning"
          showIcon
          message={t("定标已在别处保存，或价格、待选的数量有了变化。请核对后再提交。")}
          action={
            <Space>
              <Button size="small" onClick={() => catchUp(false)}>
                {t("载入最新内容")}
              </Button>
              <Button size="small" onClick={() => catchUp(true)}>
                {t("保留我的选择")}
              </Button>
            </Space>
          }
        />
      )}
      <Warnings project={project} />
      {answered.length > 0 && (
        <div className="notice">
          <Winners projectId={projectId} winners={answered} />
        </div>
      )}
      <div className="toolbar">
        <Button onClick={chooseLowest}>{t("全部取最低价")}</Button>
        <OptimiseButton {...{ projectId, comparison, openLines }} />
        {mayFail && (
          <Button
            onClick={() => (ticked.length > 0 ? setFailing(ticked) : message.warning(t("请选择需要流标的项目！")))}
          >
            {t("批量流标")}
          </Button>
        )}
        <BasisSwitch comparison={comparison} onChange={onBasis} />
        <span className="muted">{t("点击价格选定供应商；分给多家请用“拆分”。")}</span>
        {unexplained.length > 1 && (
          <Button className="toolbar-end" onClick={explainAll}>
            {t("批量填写备注")}
          </Button>
        )}
      </div>
      <Scenarios projectId={projectId} hasTax={hasTax} editing={{ adoptedId: draft.scenarioId, onAdopt: adopt }} />
      <ChoiceGrid
        context={context}
        comparison={comparison}
        determination={determination}
        choices={choices}
        onChange={(changed) => change({ choices: changed })}
        failing={mayFail ? { ticked, onTick: setTicked, onFail: (id) => setFailing([id]) } : undefined}
      />
      <Savings context={context} />
      {failing && (
        <FailLinesDialog
          projectId={projectId}
          lines={comparison.quotedList.filter((line) => failing.includes(line.productId))}
          onFailed={afterFailing}
          onClose={() => setFailing(undefined)}
        />
      )}
      <PriceChanges projectId={project.id} changes={determination.priceChanges} hasTax={hasTax} />
      <div className="reasons">
        <Section title={t("定标说明")}>
          <Input.TextArea
            aria-label={t("定标说明")}
            ref={remarkBox}
            placeholder={hasStrongSignal ? t("存在强信号，请在定标说明中写明核实情况") : t("供应商看不到说明和备注")}
            status={hasStrongSignal && !draft.remark.trim() ? "error" : undefined}
            rows={2}
            count={{ max: 300 }}
            value={draft.remark}
            onChange={(event) => change({ remark: event.target.value })}
          />
        </Section>
        <Section title={t("定标附件")}>
          <FileUpload rule={documentRule()} value={draft.files} onChange={(files) => change({ files })} />
        </Section>
      </div>
      <ActionBar
        summary={
          <>
            <span>{t("已分配 {done} / {count} 项", { done: open.length - unfinished, count: open.length })}</span>
            <Totals sums={sums} hasTax={hasTax} />
          </>
        }
      >
        <Button disabled={isUploading} loading={save.isPending} onClick={() => save.mutate()}>
          {t("保存")}
        </Button>
        <Button type="primary" disabled={isUploading} loading={submit.isPending} onClick={askToSubmit}>
          {t("提交定标")}
        </Button>
      </ActionBar>
    </div>
  );
}
