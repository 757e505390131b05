import { Button, Form } from "antd";
import { useMemo, useState } from "react";

import { FormDialog } from "@/components/FormDialog";
import type { GridColumn } from "@/components/grid";
import { RowButton } from "@/crud";
import { tidyPrice, tidyRate } from "@/features/quoting/draft";
import type { DictionaryValue, RequisitionLine } from "@/generated/types";
import { t } from "@/locales";
import { api, useApiQuery, useSession, useWrite } from "@/providers";

import { LINE_SEARCH } from "../columns";
import { HANDLING_KEY, nameLines, useWithTicked } from "../useHandling";
import { AS_NEGOTIATED, type Draft, hasUnsavedTerms, missingToSave, toEdit, toTerms, withTyped } from "./drafts";
import { cellOf } from "./LineGrid";
import { type ListProps, OrderingList } from "./OrderingList";
import { type Chosen, SupplierSelect } from "./SupplierSelect";
import type { Drafts } from "./useDrafts";

function setSupplier(change: Drafts["change"], lines: readonly RequisitionLine[], chosen: Chosen | undefined) {
  const typed = { supplierId: String(chosen?.value ?? ""), supplierName: chosen?.label ?? "" };
  change(lines, (draft) => toEdit(withTyped(draft, typed)));
}

function SupplierCell({ draft, change }: { draft: Draft; change: Drafts["change"] }) {
  const {
    line,
    supplierId,
    supplierName,
    problems: { supplierId: problem },
  } = draft;
  return (
    <>
      <SupplierSelect
        aria-label={t("供应商")}
        status={problem ? "error" : undefined}
        value={supplierId ? { value: Number(supplierId), label: supplierName } : undefined}
        onChange={(chosen) => setSupplier(change, [line], chosen)}
      />
      {problem && <div className="grid-problem">{problem}</div>}
    </>
  );
}

function columnsOf(change: Drafts["change"], rates: DictionaryValue[] = []): GridColumn<Draft>[] {
  const options = rates.map(({ dictKey, dictValue }) => ({ value: dictKey, label: dictValue }));
  return [
    {
      key: "supplierId",
      title: t("供应商"),
      width: 160,
      span: 3,
      render: (draft) => <SupplierCell {...{ draft, change }} />,
    },
    {
      key: "taxUnitPrice",
      title: t("含税单价"),
      width: 100,
      cell: { ...cellOf("taxUnitPrice"), tidy: tidyPrice, isNumeric: true },
    },
    { key: "taxRate", title: t("税率"), width: 76, cell: { ...cellOf("taxRate"), tidy: tidyRate, options } },
    { key: "buyerNote", title: t("议价备注"), width: 88, cell: cellOf("buyerNote") },
  ];
}

export function OfflineList(props: ListProps) {
  const { drafts } = props;
  const rates = useApiQuery("blade-system/dict-biz/dictionary", { code: "invoice_rate" }).data;
  const columns = useMemo(() => columnsOf(drafts.change, rates), [drafts.change, rates]);
  const maySave = useSession().can(HANDLING_KEY);
  const withTicked = useWithTicked(drafts.ticked);
  const [sharing, setSharing] = useState<readonly RequisitionLine[]>();
  const write = useWrite(
    (sent: Draft[]) => api.post("purchaseMaterial/saveTerms", { body: { purchaseMaterialVOList: sent.map(toTerms) } }),
    { success: t("保存成功!"), onError: (error, sent) => drafts.markRefusal(sent, error) },
  );

  function save(sent: Draft[]) {
    if (drafts.mark(sent, sent.map(missingToSave))) return;
    // This runs once the list has been read again, so the old terms never show in between.
    write.mutate(sent, { onSuccess: () => drafts.saved(sent) });
  }

  const { unsaved } = drafts;
  const toolbar = (
    <>
      {maySave && (
        <Button disabled={unsaved.length === 0} loading={write.isPending} onClick={() => save(unsaved)}>
          {t("全部保存")}
        </Button>
      )}
      <Button onClick={withTicked(setSharing)}>{t("统一供应商")}</Button>
    </>
  );
  const status = unsaved.length > 0 && (
    <span className="unsaved">
      {t("{count} 行未保存", { count: unsaved.length })}
      <Button type="link" size="small" onClick={() => drafts.discard(unsaved.map(({ line }) => line))}>
        {t("全部还原")}
      </Button>
    </span>
  );
  const rowButtons = (draft: Draft) =>
    hasUnsavedTerms(draft) && (
      <>
        {maySave && <RowButton onClick={() => save([draft])}>{t("保存")}</RowButton>}
        <RowButton onClick={() => drafts.discard([draft.line])}>{t("还原")}</RowButton>
      </>
    );
  return (
    <>
      <OrderingList
        {...{ ...props, toolbar, status, rowButtons }}
        way={AS_NEGOTIATED}
        search={LINE_SEARCH}
        columns={columns}
        steps={["restore", "terminate"]}
        empty={t("没有线下议价的物料。可以在“待询价”中转入。")}
      />
      {sharing && (
        <FormDialog<{ supplier: Chosen }>
          title={t("统一供应商")}
          send={async ({ supplier }) => setSupplier(drafts.change, sharing, supplier)}
          outcome={{ success: false, refetch: false }}
          onClose={() => setSharing(undefined)}
        >
          <p>{nameLines(sharing)}</p>
          <Form.Item name="supplier" label={t("供应商")} rules={[{ required: true, message: t("供应商不能为空") }]}>
            <SupplierSelect autoFocus />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
