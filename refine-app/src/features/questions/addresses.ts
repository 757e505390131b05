import type { Question } from "@/generated/types";

export const PATH = "questionAndAnswer";
export const QUESTIONS = "/questionAndAnswer/question";
export const ANSWERS = "/questionAndAnswer/answer";
export const ASK = "/questionAndAnswer/questionAdd";
export const VIEW_QUESTION = "/questionAndAnswer/questionView";
export const VIEW_ANSWER = "/questionAndAnswer/answerView";
export const ANSWER = "/questionAndAnswer/answerAdd";

/** A record's `type`, and its `status` and `answerStatus`. */
export const [ASKED, RECEIVED] = [1, 2] as const;
export const [UNREAD, READ] = [1, 2] as const;

/** The `questionType` that every published project is open to. */
export const ABOUT_PROJECT = 1;

export const viewOf = ({ id, type }: Question) => `${type === ASKED ? VIEW_QUESTION : VIEW_ANSWER}?id=${id}`;
