import { Avatar, Card } from "antd";
import { Link } from "react-router";

import { groupDigits } from "@/components";
import { ORDERED_ROWS } from "@/features/reports/addresses";
import { TODO } from "@/features/workflow/addresses";
import type { HomeQueue, HomeStatistics } from "@/generated/types";
import { t } from "@/locales";
import { useSession } from "@/providers";

import { AWAITED_ANSWERS, pageOfQueue, QUEUE_NAMES } from "./queues";

type Counter = { label: string | undefined; value: string | number | undefined; to?: string; hint?: string };

const ofQueue = (queue: string, value: number | undefined): Counter => ({
  label: QUEUE_NAMES[queue],
  value,
  to: pageOfQueue(queue),
});

/** Who is signed in, and their counters. Each leads to the list that it counts. */
export function Overview({ statistics: of }: { statistics: HomeStatistics }) {
  const { user, can } = useSession();
  const spent: Counter = {
    label: t("采购金额（万元）"),
    value: of.projectPriceWan,
    to: can("dataReport_view") ? ORDERED_ROWS : undefined,
    hint: t("累计 {amount} 元，含税，已扣除退回", { amount: groupDigits(of.projectPrice ?? "") }),
  };
  const counters = [
    ...(user.supplierId === null
      ? [
          ofQueue("finished", of.projectCount),
          spent,
          ofQueue("quoting", of.quotingCount),
          ofQueue("quoted", of.quotedCount),
        ]
      : [
          ofQueue("invited", of.inviteCount),
          ofQueue("joinable", of.enterCount),
          ofQueue("bidding", of.quotingCount),
          ofQueue("ended", of.endCount),
          ofQueue("won", of.bidCount),
        ]),
    { label: t("待答疑"), value: of.questionCount, to: AWAITED_ANSWERS },
    { label: t("待办审批"), value: of.todoCount, to: TODO },
  ];
  return (
    <Card>
      <div className="home-person">
        <Avatar size={40} src={user.avatar} alt="">
          {[...user.realName][0]}
        </Avatar>
        <div>
          <b>{user.realName}</b>
          <div className="muted">{[user.name ?? user.account, user.roleName].filter(Boolean).join(" · ")}</div>
        </div>
      </div>
      <Counters label={t("我的统计")} counters={counters} />
    </Card>
  );
}

/** For someone who could step in on others' projects. */
export function Colleagues({ queues }: { queues: HomeQueue[] }) {
  const counters = queues
    .filter((each) => each.isNeeded && each.othersCount > 0)
    .map(({ queue, othersCount }) => ({ ...ofQueue(queue, othersCount), to: pageOfQueue(queue, false) }));
  if (counters.length === 0) return null;
  return (
    <Card title={t("同事的待办")}>
      <Counters label={t("同事的待办")} counters={counters} />
    </Card>
  );
}

function Counters({ label: name, counters }: { label: string; counters: Counter[] }) {
  return (
    <div className="home-counters" role="group" aria-label={name}>
      {counters.map(({ label, value, to, hint }) => {
        if (value === undefined) return null;
        const figure = (
          <>
            <b className="figure">{groupDigits(value)}</b> <span className="muted">{label}</span>
          </>
        );
        return to ? (
          <Link key={label} to={to} title={hint}>
            {figure}
          </Link>
        ) : (
          <div key={label} title={hint}>
            {figure}
          </div>
        );
      })}
    </div>
  );
}
