import { App, Button, Select } from "antd";
import { useMemo, useRef, useState } from "react";

import { FileUpload, useConfirm, useIsUploading, useLeaveGuard } from "@/components";
import { EditGrid, type GridHandle } from "@/components/grid";
import { NO_INVOICE } from "@/features/projects/keys";
import { ActionBar, Section } from "@/features/projects/ProjectFrame";
import type { OwnQuote, Project } from "@/generated/types";
import { t } from "@/locales";
import { api, ApiError, useApiMutation, useWrite } from "@/providers";

import { isQuoted, problemOf, type QuoteRow, toLines, toPriced, toRows, USUAL_RATE } from "./draft";
import { firstPriceColumn, photoColumn } from "./extraColumns";
import { PhotoDialog } from "./PhotoDialog";
import { quoteColumns, rateOptions } from "./quoteColumns";
import { QuoteSheet } from "./QuoteSheet";
import { QuoteStanding } from "./QuoteStanding";
import { Totals } from "./Totals";
import { documentRule } from "./uploads";
import { useCalculation } from "./useCalculation";

const CHECKED = ["quoted", "invoiceQuoted", "invoiceRate", "note"];

type Props = {
  project: Project;
  initial: OwnQuote;
  /** Given in the second round. */
  firstRound?: OwnQuote;
  rates: string[];
  /** Whether anything typed is unsent. The page holds it, to keep such typing on screen when quoting closes. */
  isDirty: boolean;
  setDirty: (isDirty: boolean) => void;
};

export function QuoteEditor({ project, initial, firstRound, rates, isDirty, setDirty }: Props) {
  const { message } = App.useApp();
  const confirm = useConfirm();
  const hasTax = project.invoiceType !== NO_INVOICE;
  const usualRate = rates.includes(USUAL_RATE) ? USUAL_RATE : rates.at(-1)!;
  const [saved, setSaved] = useState(initial);
  const [rows, setRows] = useState(() => toRows(project.productList, initial, usualRate, firstRound));
  const [files, setFiles] = useState(initial.enclosure);
  const [photographed, setPhotographed] = useState<number>();
  const grid = useRef<GridHandle>(null);
  const isOpen = project.actions.includes(firstRound ? "requote" : "quote");
  useLeaveGuard(isDirty && isOpen);

  const priced = useMemo(() => rows.flatMap((row) => toPriced(row, rates) ?? []), [rows, rates]);
  const calculation = useCalculation(priced);
  const figuresOf = (row: QuoteRow) => {
    const line = toPriced(row, rates);
    return line && calculation.figuresOf(line);
  };

  function show(quote: OwnQuote) {
    setSaved(quote);
    setRows(toRows(project.productList, quote, usualRate, firstRound));
    setFiles(quote.enclosure);
    setDirty(false);
  }

  async function store(revision: number): Promise<OwnQuote> {
    const query = { projectId: project.id };
    const body = {
      projectSupplier: { ...query, enclosure: files },
      quotedType: saved.quotedType,
      revision,
      ...toLines(rows),
    };
    try {
      return await api.post("productSupplierQuoted/submit", { body });
    } catch (error) {
      // Another window has quoted meanwhile, or an earlier try of ours was stored though its answer was lost.
      if (!(error instanceof ApiError) || !error.data?.isStale) throw error;
      const latest = await api.get("productSupplierQuoted/detail", query);
      setSaved({ ...latest, revision });
      const content = t("确定后，将以屏幕上的内容为准重新提交。");
      if (!(await confirm(t("报价已在别处更新过，是否覆盖?"), { content }))) throw error;
      return store(latest.revision);
    }
  }
  const submit = useWrite(() => store(saved.revision), { success: t("提交成功!"), onSuccess: show });
  const withdraw = useApiMutation("productSupplierQuoted/withdraw", {
    onSuccess(quote) {
      if (firstRound) return show(quote);
      // The prices stay on screen, to be sent again or left.
      setSaved(quote);
      setDirty(priced.length > 0);
    },
  });
  const isBusy = submit.isPending || withdraw.isPending;
  const isUploading = useIsUploading();

  function change(changed: QuoteRow[]) {
    setRows(changed);
    setDirty(true);
  }

  async function send() {
    for (const [index, row] of rows.entries()) {
      const column = CHECKED.find((each) => problemOf(row, each, rates));
      if (!column) continue;
      grid.current?.focus(index, column);
      return void message.error(
        t("第 {row} 行：{message}", { row: index + 1, message: problemOf(row, column, rates) }),
      );
    }
    if (!rows.some(isQuoted)) {
      if (firstRound) {
        return void message.warning(
          saved.quoteTime ? t("要全部沿用首次报价，请撤回二次报价") : t("请至少重新报价一项；不提交则沿用首次报价"),
        );
      }
      return void message.warning(
        files.length > 0 ? t("您已上传投标文件，请至少报价一个产品") : t("请至少报价一个产品"),
      );
    }
    const blanks = rows.length - priced.length;
    const content = t("未填的物料视为不报价，其备注和照片不会提交，本次报价也不参与总价比较。");
    if (blanks > 0 && !(await confirm(t("还有 {blanks} 项未报价，确定提交?", { blanks }), { content }))) return;
    submit.mutate();
  }

  async function askToWithdraw() {
    const content = firstRound
      ? t("撤回后恢复为首次报价，截止前可以重新提交。")
      : t("撤回后视为未报价，截止前可以重新提交。");
    if (await confirm(t("确定撤回报价?"), { content, danger: true }))
      withdraw.mutate({ query: { projectId: project.id } });
  }

  const [material, quantity, ...typed] = quoteColumns(hasTax, rates, figuresOf);
  const columns = [
    material!,
    quantity!,
    ...(firstRound ? [firstPriceColumn(hasTax)] : []),
    ...typed,
    photoColumn(setPhotographed),
  ];
  const counts = { filled: rows.filter(isQuoted).length, count: rows.length };

  return (
    // Typing while a quote is on its way would be overwritten by the answer.
    <div inert={isBusy || !isOpen}>
      {isOpen && <QuoteStanding saved={saved} isDirty={isDirty} />}
      <div className="toolbar">
        <QuoteSheet projectId={project.id} rows={rows} isDirty={isDirty} onChange={change} />
        {hasTax && rates.length > 1 && (
          <Select<string>
            aria-label={t("统一设置税率")}
            placeholder={t("统一设置税率")}
            value={null}
            options={rateOptions(rates)}
            onChange={(rate) => change(rows.map((row) => ({ ...row, rate })))}
          />
        )}
        {hasTax && <span className="muted">{t("含税或不含税单价填一个即可。")}</span>}
        <span className="muted wide-only">{t("回车或上下键换行，可从 Excel 复制一列粘贴。")}</span>
      </div>
      <EditGrid
        ref={grid}
        isWide={Boolean(firstRound)}
        rows={rows}
        rowKey={(row) => row.line.id}
        columns={columns}
        onChange={change}
        problem={(row, column) => problemOf(row, column, rates)}
      />
      {photographed !== undefined && isOpen && (
        <PhotoDialog
          row={rows[photographed]!}
          onDone={(photos) => {
            if (photos) change(rows.with(photographed, { ...rows[photographed]!, photos }));
            setPhotographed(undefined);
          }}
        />
      )}
      <Section title={firstRound ? t("二次报价的投标文件") : t("投标文件")}>
        <FileUpload
          rule={documentRule()}
          value={files}
          onChange={(changed) => {
            setFiles(changed);
            setDirty(true);
          }}
        />
      </Section>
      <ActionBar
        summary={
          <>
            <span>
              {firstRound
                ? t("重报 {filled} / {count} 项", counts)
                : t("已填 {filled} / {count} 项", { ...counts, filled: priced.length })}
            </span>
            <Totals sums={calculation.sums} hasTax={hasTax} />
          </>
        }
      >
        {isOpen && saved.quoteTime && (
          <Button loading={withdraw.isPending} onClick={askToWithdraw}>
            {firstRound ? t("撤回二次报价") : t("撤回报价")}
          </Button>
        )}
        <Button
          type="primary"
          disabled={isUploading || !isOpen || saved.isHidden}
          loading={submit.isPending}
          onClick={send}
        >
          {t("提交报价")}
        </Button>
      </ActionBar>
    </div>
  );
}
