import type { PageRoute } from "@/app/routing";
import { JOINED, UNDER_WAY } from "@/features/projects/addresses";
import { t } from "@/locales";

import { ANSWER, ANSWERS, ASK, QUESTIONS, VIEW_ANSWER, VIEW_QUESTION } from "./addresses";

const asking = { title: t("质疑"), keys: ["question_view"], menu: QUESTIONS };
const answering = { title: t("答疑"), keys: ["answer_view"], menu: ANSWERS };
const list = () => import("./ListPage");
const detail = () => import("./QuestionPage");

export const routes: PageRoute[] = [
  { ...asking, path: QUESTIONS, component: list },
  { ...asking, path: VIEW_QUESTION, component: detail },
  { ...asking, path: ASK, keys: ["question_add", "question_edit"], component: () => import("./AskPage") },
  { ...answering, path: ANSWERS, component: async () => ({ default: (await list()).AnswersPage }) },
  { ...answering, path: VIEW_ANSWER, component: detail },
  { ...answering, path: ANSWER, keys: ["answer_edit"], component: () => import("./AnswerPage") },
  {
    path: "/project/questions",
    title: t("质疑答疑"),
    keys: ["question_view", "answer_view"],
    menu: [UNDER_WAY, JOINED],
    component: () => import("./ProjectPage"),
  },
];
