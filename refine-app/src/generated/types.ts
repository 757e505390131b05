// Written by `manage.py codegen` from the server's metadata. Edits here are overwritten.

export type Paged<T> = { records: T[]; total: number; current: number; size: number; pages: number };

/** `current`, `size`, `ascs`, `descs`, and a filter on any field. */
export type ListQuery = { [name: string]: string | number | boolean | null | undefined };

export const Acceptance = {
  LOST: 0,
  ACCEPTED: 1,
  REJECTED: 2,
  AFTER_ALL: 3,
} as const;
export type Acceptance = (typeof Acceptance)[keyof typeof Acceptance];

export const AccountStatus = {
  IDLE: 1,
  ACTIVE: 2,
} as const;
export type AccountStatus = (typeof AccountStatus)[keyof typeof AccountStatus];

export const AnnouncementStatus = {
  DRAFT: 1,
  PUBLISHED: 2,
  WITHDRAWN: 3,
} as const;
export type AnnouncementStatus = (typeof AnnouncementStatus)[keyof typeof AnnouncementStatus];

export const ApplicationKind = {
  JOINING: "joining",
  BANK: "bank",
} as const;
export type ApplicationKind = (typeof ApplicationKind)[keyof typeof ApplicationKind];

export const ApplicationStatus = {
  DRAFT: "draft",
  REVIEWING: "reviewing",
  PASSED: "passed",
  REJECTED: "rejected",
  CANCELLED: "cancelled",
} as const;
export type ApplicationStatus = (typeof ApplicationStatus)[keyof typeof ApplicationStatus];

export const Approval = {
  NOT_SUBMITTED: 0,
  SUBMITTED: 1,
  APPROVED: 2,
  PASSED: 3,
  FAILED: 4,
  CLOSED: 5,
} as const;
export type Approval = (typeof Approval)[keyof typeof Approval];

export const Assignment = {
  OPEN: 0,
  DONE: 2,
} as const;
export type Assignment = (typeof Assignment)[keyof typeof Assignment];

export const Audience = {
  STAFF: "staff",
  OUTSIDE: "outside",
  EVERYONE: "everyone",
  PLATFORM: "platform",
} as const;
export type Audience = (typeof Audience)[keyof typeof Audience];

export const BidOutcome = {
  OPEN: 0,
  FAILED: 2,
  WON: 99,
} as const;
export type BidOutcome = (typeof BidOutcome)[keyof typeof BidOutcome];

export const ButtonPlace = {
  TOOLBAR: 0,
  ROW: 1,
  BOTH: 2,
} as const;
export type ButtonPlace = (typeof ButtonPlace)[keyof typeof ButtonPlace];

export const CallOutcome = {
  DONE: "done",
  INVALID: "invalid",
  UNAUTHENTICATED: "unauthenticated",
  FORBIDDEN: "forbidden",
  MISSING: "missing",
  CONFLICT: "conflict",
  THROTTLED: "throttled",
  FAILED: "failed",
} as const;
export type CallOutcome = (typeof CallOutcome)[keyof typeof CallOutcome];

export const Category = {
  PROJECT_CHANGE: "flow_2",
  SUPPLIER_WAREHOUSING: "flow_3",
  PRE_PUBLICATION: "flow_4",
  BID_PROCESS: "flow_5",
  CONTRACT_AWARD: "flow_6",
} as const;
export type Category = (typeof Category)[keyof typeof Category];

export const ChangeStatus = {
  SAVED: 1,
  SUBMITTED: 2,
  REJECTED: 4,
  PUBLISHED: 5,
  CANCELLED: 6,
} as const;
export type ChangeStatus = (typeof ChangeStatus)[keyof typeof ChangeStatus];

export const Channel = {
  SMS: "sms",
  MAIL: "mail",
} as const;
export type Channel = (typeof Channel)[keyof typeof Channel];

export const ClarificationStatus = {
  UNPUBLISHED: 1,
  PUBLISHED: 2,
} as const;
export type ClarificationStatus = (typeof ClarificationStatus)[keyof typeof ClarificationStatus];

export const Confirmation = {
  NOT_YET: 0,
  UNCONFIRMED: 1,
  CONFIRMED: 2,
  UNDER_REVIEW: 3,
  REJECTED: 4,
} as const;
export type Confirmation = (typeof Confirmation)[keyof typeof Confirmation];

export const ContractKind = {
  SERVICES: 1,
  GOODS: 2,
  PREPAID_GOODS: 3,
} as const;
export type ContractKind = (typeof ContractKind)[keyof typeof ContractKind];

export const ContractStanding = {
  IN_FORCE: "inForce",
  INEFFECTIVE: "ineffective",
  EXPIRED: "expired",
  NOT_STARTED: "notStarted",
  BLACKLISTED: "blacklisted",
} as const;
export type ContractStanding = (typeof ContractStanding)[keyof typeof ContractStanding];

export const ContractState = {
  EFFECTIVE: 1,
  INEFFECTIVE: 0,
} as const;
export type ContractState = (typeof ContractState)[keyof typeof ContractState];

export const ContractType = {
  GENERAL: 1,
  ANNUAL: 2,
} as const;
export type ContractType = (typeof ContractType)[keyof typeof ContractType];

export const Currency = {
  RMB: "CNY",
} as const;
export type Currency = (typeof Currency)[keyof typeof Currency];

export const DeliveryStatus = {
  WAITING: 1,
  SENDING: 2,
  SENT: 3,
  FAILED: 4,
} as const;
export type DeliveryStatus = (typeof DeliveryStatus)[keyof typeof DeliveryStatus];

export const Direction = {
  ASKED: 1,
  RECEIVED: 2,
} as const;
export type Direction = (typeof Direction)[keyof typeof Direction];

export const Driver = {
  MYSQL: "com.mysql.cj.jdbc.Driver",
  POSTGRESQL: "org.postgresql.Driver",
  ORACLE: "oracle.jdbc.OracleDriver",
  SQLITE: "org.sqlite.JDBC",
} as const;
export type Driver = (typeof Driver)[keyof typeof Driver];

export const Encryption = {
  TLS: "tls",
  STARTTLS: "starttls",
  NONE: "none",
} as const;
export type Encryption = (typeof Encryption)[keyof typeof Encryption];

export const EndStatus = {
  ENDED: 1,
  FAILED: 2,
} as const;
export type EndStatus = (typeof EndStatus)[keyof typeof EndStatus];

export const ErpProtocol = {
  NCC: "ncc",
  JSON: "json",
} as const;
export type ErpProtocol = (typeof ErpProtocol)[keyof typeof ErpProtocol];

export const ErrorSide = {
  SERVER: "server",
  BROWSER: "browser",
} as const;
export type ErrorSide = (typeof ErrorSide)[keyof typeof ErrorSide];

export const FieldType = {
  TEXT: "text",
  NUMBER: "number",
  DATE: "date",
  DICTIONARY: "dictionary",
  DICTIONARIES: "dictionaries",
  FILES: "files",
} as const;
export type FieldType = (typeof FieldType)[keyof typeof FieldType];

export const FindingKind = {
  CONFLICT: "conflict",
  FAULT: "fault",
  REMARK: "remark",
} as const;
export type FindingKind = (typeof FindingKind)[keyof typeof FindingKind];

export const Finish = {
  UNDER_WAY: 0,
  DONE: 2,
} as const;
export type Finish = (typeof Finish)[keyof typeof Finish];

export const Installation = {
  BY_SUPPLIER: 1,
  BY_PURCHASER: 2,
  NONE: 3,
} as const;
export type Installation = (typeof Installation)[keyof typeof Installation];

export const LineStatus = {
  UNAPPROVED: -2,
  REJECTED: -1,
  UNASSIGNED: 0,
  AWAITED: 1,
  PENDING: 2,
  OFFLINE: 3,
  INQUIRING: 4,
  TERMINATED: 5,
  AWARDED: 6,
  ORDERED: 7,
} as const;
export type LineStatus = (typeof LineStatus)[keyof typeof LineStatus];

export const LogLevel = {
  INFO: "info",
  WARNING: "warn",
  ERROR: "error",
} as const;
export type LogLevel = (typeof LogLevel)[keyof typeof LogLevel];

export const MaterialType = {
  GENERAL: 1,
  ANNUAL: 2,
} as const;
export type MaterialType = (typeof MaterialType)[keyof typeof MaterialType];

export const MenuCategory = {
  MENU: 1,
  BUTTON: 2,
} as const;
export type MenuCategory = (typeof MenuCategory)[keyof typeof MenuCategory];

export const MenuWindow = {
  SAME: 0,
  NEW: 1,
} as const;
export type MenuWindow = (typeof MenuWindow)[keyof typeof MenuWindow];

export const NccSecurity = {
  L0: "L0",
  L1: "L1",
  L2: "L2",
  L3: "L3",
  L4: "L4",
} as const;
export type NccSecurity = (typeof NccSecurity)[keyof typeof NccSecurity];

export const NccSigning = {
  SALTED: "salted",
  SALTED_TOKEN: "saltedToken",
  PLAIN: "plain",
} as const;
export type NccSigning = (typeof NccSigning)[keyof typeof NccSigning];

export const OrderType = {
  INQUIRY: 1,
  ANNUAL: 2,
  OFFLINE: 3,
} as const;
export type OrderType = (typeof OrderType)[keyof typeof OrderType];

export const Outcome = {
  PENDING: "pending",
  ACCEPTED: "accepted",
  REJECTED: "rejected",
  WITHDRAWN: "withdrawn",
} as const;
export type Outcome = (typeof Outcome)[keyof typeof Outcome];

export const Outsourcing = {
  NO: 0,
  YES: 1,
} as const;
export type Outsourcing = (typeof Outsourcing)[keyof typeof Outsourcing];

export const PasswordState = {
  OWN: "own",
  NONE: "none",
  ISSUED: "issued",
  EXPIRED: "expired",
} as const;
export type PasswordState = (typeof PasswordState)[keyof typeof PasswordState];

export const Phase = {
  DRAFT: "draft",
  SIGNED: "signed",
  REVIEW: "reviewing",
  REJECTED: "rejected",
  OFFERED: "offered",
  DECLINED: "declined",
  COUNTERSIGNED: "countersigned",
  ARCHIVED: "archived",
} as const;
export type Phase = (typeof Phase)[keyof typeof Phase];

export const PublishStatus = {
  SAVED: 1,
  UNDER_REVIEW: 2,
  PUBLISHED: 3,
  REJECTED: 4,
} as const;
export type PublishStatus = (typeof PublishStatus)[keyof typeof PublishStatus];

export const PushStatus = {
  UNSENT: 0,
  PUSHED: 1,
  QUEUED: 2,
  FAILED: 3,
} as const;
export type PushStatus = (typeof PushStatus)[keyof typeof PushStatus];

export const QuestionStanding = {
  AWAITED: "awaited",
  ANSWERED: "answered",
  EXPIRED: "expired",
} as const;
export type QuestionStanding = (typeof QuestionStanding)[keyof typeof QuestionStanding];

export const Readership = {
  BUYERS: 1,
  SUPPLIERS: 2,
  EVERYONE: 3,
} as const;
export type Readership = (typeof Readership)[keyof typeof Readership];

export const Reading = {
  UNREAD: 1,
  READ: 2,
} as const;
export type Reading = (typeof Reading)[keyof typeof Reading];

export const Receipt = {
  AWAITED: 0,
  ACCEPTED: 2,
  REJECTED: -1,
} as const;
export type Receipt = (typeof Receipt)[keyof typeof Receipt];

export const ResponseStatus = {
  NOT: "NOT",
  NOTENTER: "NOTENTER",
  ACCEPT: "ACCEPT",
  TIMEOUT: "TIMEOUT",
  REJECT: "REJECT",
} as const;
export type ResponseStatus = (typeof ResponseStatus)[keyof typeof ResponseStatus];

export const ReturnState = {
  PENDING: 0,
  AGREED: 1,
  REFUSED: -1,
} as const;
export type ReturnState = (typeof ReturnState)[keyof typeof ReturnState];

export const RoleKind = {
  ADMINISTRATOR: "administrator",
  ADMIN: "admin",
  PURCHASER_ADMIN: "purchaserAdmin",
  PURCHASER_USER: "purchaserUser",
  PURCHASER: "purchaser",
  SUPPLIER_ADMIN: "supplierAdmin",
  SUPPLIER: "supplier",
} as const;
export type RoleKind = (typeof RoleKind)[keyof typeof RoleKind];

export const Route = {
  INQUIRY: 0,
  OFFLINE: 2,
  TERMINATED: -1,
} as const;
export type Route = (typeof Route)[keyof typeof Route];

export const ScopeType = {
  ALL: 1,
  OWN: 2,
  DEPARTMENT: 3,
  DEPARTMENT_TREE: 4,
  CUSTOM: 5,
} as const;
export type ScopeType = (typeof ScopeType)[keyof typeof ScopeType];

export const Shape = {
  SINGLE: "single",
  TREE: "tree",
  MASTER: "master",
} as const;
export type Shape = (typeof Shape)[keyof typeof Shape];

export const Source = {
  GITHUB: "github",
  GITEE: "gitee",
  WECHAT: "wechat_open",
  QQ: "qq",
} as const;
export type Source = (typeof Source)[keyof typeof Source];

export const Stage = {
  DRAFT: "draft",
  PUBLISH_REVIEW: "publish_review",
  PUBLISH_REJECTED: "publish_rejected",
  QUOTING: "quoting",
  OPENED: "opened",
  REQUOTING: "requoting",
  AWARD_REVIEW: "award_review",
  AWARD_REJECTED: "award_rejected",
  AWAITING_ACCEPTANCE: "awaiting_acceptance",
  RESELECTING: "reselecting",
  ENDED: "ended",
  FAILED: "failed",
} as const;
export type Stage = (typeof Stage)[keyof typeof Stage];

export const Standing = {
  REVIEWING: "reviewing",
  PASSED: "passed",
  REJECTED: "rejected",
  CANCELLED: "cancelled",
  RETURNED: "returned",
} as const;
export type Standing = (typeof Standing)[keyof typeof Standing];

export const StoreStatus = {
  IDLE: 1,
  ACTIVE: 2,
} as const;
export type StoreStatus = (typeof StoreStatus)[keyof typeof StoreStatus];

export const SupplierEndStatus = {
  WON: 1,
  LOST: 2,
  NO_QUOTE: 3,
} as const;
export type SupplierEndStatus = (typeof SupplierEndStatus)[keyof typeof SupplierEndStatus];

export const SupplierFallback = {
  CREDIT_CODE: "creditCode",
  NUMBER: "number",
  NONE: "none",
} as const;
export type SupplierFallback = (typeof SupplierFallback)[keyof typeof SupplierFallback];

export const SupplierUnderWayStatus = {
  QUOTING: 1,
  QUOTE_ENDED: 2,
  TO_ACCEPT: 3,
} as const;
export type SupplierUnderWayStatus = (typeof SupplierUnderWayStatus)[keyof typeof SupplierUnderWayStatus];

export const Suspension = {
  ACTIVE: 1,
  SUSPENDED: 2,
} as const;
export type Suspension = (typeof Suspension)[keyof typeof Suspension];

export const SyncState = {
  RUNNING: "running",
  DONE: "done",
  FAILED: "failed",
} as const;
export type SyncState = (typeof SyncState)[keyof typeof SyncState];

export const UnderWayStatus = {
  QUOTING: 1,
  QUOTE_ENDED: 2,
  UNDER_REVIEW: 3,
  AWAITING_ACCEPTANCE: 4,
  REJECTED: 5,
  RESELECTING: 6,
  NOT_ACCEPTED: 7,
} as const;
export type UnderWayStatus = (typeof UnderWayStatus)[keyof typeof UnderWayStatus];

export const Verdict = {
  AGREED: "agreed",
  REJECTED: "rejected",
} as const;
export type Verdict = (typeof Verdict)[keyof typeof Verdict];

export const WinnerNoticeStatus = {
  SAVED: 1,
  PUBLISHED: 2,
} as const;
export type WinnerNoticeStatus = (typeof WinnerNoticeStatus)[keyof typeof WinnerNoticeStatus];

export type ActionMeta = {
  name: string;
  label: string;
  confirm: string | null;
};

export type AddedField = {
  id: number;
  /** 所属数据 */
  resource: string;
  /** 接口名称 */
  field: string;
  /** 字段名称 */
  label: string;
  /** 最大长度 */
  maxLength: number | null;
  /** 字段类型 */
  type: "text" | "number" | "date" | "dictionary" | "dictionaries" | "files";
  typeName: string | null;
  /** 字典 */
  dictionary: string | null;
  /** 小数位数 */
  places: number | null;
  /** 多行文本 */
  isMultiline: boolean | null;
  /** 填写说明 */
  hint: string | null;
  /** 排序 */
  sort: number | null;
  /** 必填 */
  isRequired: boolean | null;
  /** 在列表中显示 */
  isListed: boolean | null;
  /** 作为查询条件 */
  isSearched: boolean | null;
  /** 供应商可见 */
  supplierSees: boolean | null;
  /** 已停用 */
  isRetired: boolean | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 已有数据 */
  holdsData: boolean | null;
  version: number;
  actions: string[];
};

export type AddedFieldForm = {
  id?: number | null;
  version?: number | null;
  /** 所属数据 */
  resource?: string;
  /** 字段名称 */
  label?: string;
  /** 字段类型 */
  type?: "text" | "number" | "date" | "dictionary" | "dictionaries" | "files";
  /** 字典 */
  dictionary?: string | null;
  /** 最大长度 */
  maxLength?: number | null;
  /** 多行文本 */
  isMultiline?: boolean | null;
  /** 小数位数 */
  places?: number | null;
  /** 填写说明 */
  hint?: string | null;
  /** 排序 */
  sort?: number | null;
  /** 必填 */
  isRequired?: boolean | null;
  /** 在列表中显示 */
  isListed?: boolean | null;
  /** 作为查询条件 */
  isSearched?: boolean | null;
  /** 供应商可见 */
  supplierSees?: boolean | null;
};

export type Addressee = {
  id: number;
  name: string;
  hasQuoted: boolean;
};

export type AllowedRate = {
  invoiceRate: string;
};

export type Announcement = {
  id: number;
  /** 公告标题 */
  title: string;
  /** 公告类型 */
  category: number;
  categoryName: string | null;
  /** 发布范围 */
  audience: 1 | 2 | 3;
  audienceName: string | null;
  /** 公告内容 */
  content: string;
  /** 同时发邮件 */
  byMail: boolean | null;
  /** 同时发短信 */
  bySms: boolean | null;
  /** 状态 */
  status: 1 | 2 | 3;
  statusName: string | null;
  /** 发布时间 */
  releaseTime: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  version: number;
  actions: string[];
};

export type AnnouncementForm = {
  id?: number | null;
  version?: number | null;
  /** 公告标题 */
  title?: string;
  /** 公告类型 */
  category?: number;
  /** 发布范围 */
  audience?: 1 | 2 | 3;
  /** 公告内容 */
  content?: string;
  /** 同时发邮件 */
  byMail?: boolean | null;
  /** 同时发短信 */
  bySms?: boolean | null;
};

export type AnnualContract = {
  id: number;
  /** 合同编号 */
  sacCode: string;
  /** 合同名称 */
  sacName: string;
  /** 供应商 */
  supplierId: number;
  supplierName: string | null;
  /** 采购组织 */
  purchasedOrg: number | null;
  purchasedOrgName: string | null;
  /** 开始日期 */
  startDate: string;
  /** 结束日期 */
  endDate: string;
  /** 合同状态 */
  contractState: 1 | 0 | null;
  contractStateName: string | null;
  /** 合同类型 */
  contractType: 1 | 2 | null;
  contractTypeName: string | null;
  /** 合同版本 */
  contractVersion: string | null;
  /** 是否委外 */
  outsourcing: boolean | null;
  /** 币种 */
  currency: "CNY" | null;
  currencyName: string | null;
  /** 来源请购单号 */
  srpCode: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 合同主键 */
  sacId: number;
  /** 当前状态 */
  standing: "inForce" | "ineffective" | "expired" | "notStarted" | "blacklisted";
  standingName: string | null;
  /** 预计不含税金额 */
  total: string | null;
  /** 预计价税合计 */
  taxTotalPrice: string | null;
  materialList: ContractLine[];
  version: number;
  actions: string[];
};

export type AnnualContractForm = {
  id?: number | null;
  version?: number | null;
  /** 合同编号 */
  sacCode?: string;
  /** 合同名称 */
  sacName?: string;
  /** 供应商 */
  supplierId?: number;
  /** 采购组织 */
  purchasedOrg?: number | null;
  /** 开始日期 */
  startDate?: string;
  /** 结束日期 */
  endDate?: string;
  /** 合同状态 */
  contractState?: 1 | 0 | null;
  /** 合同类型 */
  contractType?: 1 | 2 | null;
  /** 合同版本 */
  contractVersion?: string | null;
  /** 币种 */
  currency?: "CNY" | null;
  /** 来源请购单号 */
  srpCode?: string | null;
  /** 是否委外 */
  outsourcing?: boolean | null;
  materialList?: ContractLineForm[];
};

export type AnnualPrice = {
  price: string;
  supplierName: string | null;
  sacCode: string | null;
};

export type ApiCall = {
  path: string;
  title: string | null;
};

export type ApiLog = {
  id: number;
  /** 操作人 */
  userName: string | null;
  /** 操作账号 */
  createBy: string | null;
  /** 来源地址 */
  remoteIp: string | null;
  /** 请求方法 */
  method: string | null;
  /** 请求接口 */
  requestUri: string | null;
  /** 服务名 */
  serviceId: string | null;
  /** 服务主机 */
  serverHost: string | null;
  /** 服务地址 */
  serverIp: string | null;
  /** 软件环境 */
  env: string | null;
  /** 用户代理 */
  userAgent: string | null;
  /** 请求数据 */
  params: string | null;
  /** 日志名 */
  title: string;
  /** 结果 */
  outcome: "done" | "invalid" | "unauthenticated" | "forbidden" | "missing" | "conflict" | "throttled" | "failed";
  outcomeName: string | null;
  /** 状态码 */
  status: number;
  /** 耗时（毫秒） */
  time: number;
  /** 日志时间 */
  createTime: string;
  actions: string[];
};

export type ApiScope = {
  id: number;
  /** 权限名称 */
  scopeName: string;
  /** 权限编号 */
  resourceCode: string;
  /** 权限路径 */
  scopePath: string;
  /** 备注 */
  remark: string | null;
  /** 接口类型 */
  scopeType: number | null;
  scopeTypeName: string | null;
  /** 所属菜单 */
  menuId: number | null;
  menuName: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 已授予角色 */
  roleName: string | null;
  version: number;
  actions: string[];
};

export type ApiScopeForm = {
  id?: number | null;
  version?: number | null;
  /** 权限名称 */
  scopeName?: string;
  /** 权限编号 */
  resourceCode?: string;
  /** 接口类型 */
  scopeType?: number | null;
  /** 权限路径 */
  scopePath?: string;
  /** 所属菜单 */
  menuId?: number | null;
  /** 备注 */
  remark?: string | null;
};

export type ApprovalInstance = {
  id: number;
  /** 审批事项 */
  verifyName: string;
  /** 流程类型 */
  category: "flow_2" | "flow_3" | "flow_4" | "flow_5" | "flow_6";
  categoryName: string | null;
  /** 业务编号 */
  businessId: number;
  /** 发起人 */
  startUserId: number | null;
  startUser: string | null;
  /** 发起时间 */
  startTime: string;
  /** 结束时间 */
  endTime: string | null;
  /** 流程实例 */
  processInstanceId: number;
  /** 执行编号 */
  executionId: number;
  /** 流程名称 */
  processDefinitionName: string | null;
  /** 流程标识 */
  processDefinitionKey: string | null;
  /** 版本 */
  processDefinitionVersion: number | null;
  /** 流程定义 */
  processDefinitionId: number | null;
  /** 审批状态 */
  verifyStatus: "reviewing" | "passed" | "rejected" | "cancelled" | "returned";
  verifyStatusName: string | null;
  /** 状态 */
  suspensionState: 1 | 2;
  suspensionStateName: string | null;
  /** 任务 */
  taskId: number | null;
  /** 当前环节 */
  taskName: string | null;
  /** 办理人 */
  assigneeName: string | null;
  /** 无人可办 */
  isStranded: boolean | null;
  actions: string[];
};

export type AssistantUrls = {
  downloadUrl: string;
  uploadUrl: string;
};

export type AwaitingPasswords = {
  imported: number;
  suppliers: number;
};

export type AwardLine = {
  productId: number;
  smCode: string | null;
  smName: string;
  smSpec: string | null;
  smModel: string | null;
  smUnit: string;
  smNum: string;
  isFailed: boolean;
  quoted: string;
  invoiceQuoted: string;
  invoiceRate: string;
  includesTax: boolean;
  totalQuoted: string;
  taxAmount: string;
  invoiceTotalQuoted: string;
  id: number;
  determineAmount: string;
  status: AwardStatus;
  statusName: string;
};

export type AwardRules = {
  /** 项目 */
  projectId: number;
  /** 是否含税 */
  isRate?: boolean | null;
  /** 最多中标家数 */
  maxSuppliers?: number | null;
  /** 单家份额上限 */
  maxShare?: string | null;
  /** 单家最低金额 */
  minOrderValue?: string | null;
  /** 最低等级 */
  minLevelId?: number | null;
  together?: LineGroup[] | null;
  pinned?: PinnedChoice[] | null;
  excluded?: ExcludedChoice[] | null;
  /** 求解时限（秒） */
  timeLimit?: number | null;
};

export type AwardScenario = {
  id: number;
  name: string;
  isRate: number;
  total: string;
  lowestTotal: string;
  extra: string;
  optimal: boolean;
  bound: string;
  gap: string;
  rules: RuleCost[];
  suppliers: ScenarioShare[];
  determineSupplierList: ScenarioChoice[];
  unquotedCount: number;
  isReselection: boolean;
  isStale: boolean;
  isAdopted: boolean;
  departures: number;
  userName: string;
  time: string;
};

export type AwardStatus = "draft" | "pending" | "accepted" | "rejected" | "withdrawn";

export type BankChange = {
  id: number;
  isUnderReview: boolean;
  isFromSupplier: boolean;
  openingBank: string | null;
  bankAccount: string | null;
  submitTime: string | null;
  reason: string | null;
};

/** Its sums are those of the lines that stand. */
export type BidResult = {
  totalQuoted: string;
  taxAmount: string;
  invoiceTotalQuoted: string;
  projectId: number;
  answerDue: string | null;
  lastAwardId: number | null;
  canAcceptAgain: boolean;
  determineSupplierList: AwardLine[];
  priceChanges: ChangedPrice[];
};

export type BlacklistEffect = {
  name: string | null;
  link: string | null;
  effect: string;
};

export type Blacklisting = {
  /** 数据 */
  id: number;
  /** 版本 */
  version?: number | null;
  /** 列入黑名单原因 */
  blackReason?: string | null;
};

export type BrowserError = {
  /** 错误类别 */
  cause: string;
  /** 异常名称 */
  name: string;
  /** 出错页面 */
  page: string;
  /** 堆栈 */
  stack?: string | null;
};

export type BrowserErrors = {
  errors: BrowserError[];
};

export type BuiltInField = {
  field: string;
  widget: string;
  isRequired: boolean;
  supplierSees: boolean;
  label: string;
  defaultLabel: string;
  maxLength: number | null;
  lengthRange: LengthRange | null;
};

export type BusinessEntry = {
  id: number;
  /** 字典名称 */
  dictValue: string;
  /** 字典编号 */
  code: string;
  /** 字典键值 */
  dictKey: string;
  /** 上级字典 */
  parentId: number | null;
  parentName: string | null;
  /** 字典排序 */
  sort: number;
  /** 封存 */
  isSealed: boolean | null;
  /** 备注 */
  remark: string | null;
  /** 内置 */
  isFixed: boolean | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  version: number;
  actions: string[];
  children?: unknown[] | null;
};

export type BusinessEntryForm = {
  id?: number | null;
  version?: number | null;
  /** 上级字典 */
  parentId?: number | null;
  /** 字典编号 */
  code?: string;
  /** 字典名称 */
  dictValue?: string;
  /** 字典键值 */
  dictKey?: string;
  /** 字典排序 */
  sort?: number;
  /** 封存 */
  isSealed?: boolean | null;
  /** 备注 */
  remark?: string | null;
};

export type BuyerForm = {
  id?: number | null;
  version?: number | null;
  /** 登录账号 */
  account?: string;
  /** 密码 */
  password?: string;
  /** 姓名 */
  realName?: string;
  /** 联系方式 */
  phone?: string;
  /** 邮箱 */
  email?: string;
  /** 所属角色 */
  roleId?: number[];
  /** 所属机构 */
  deptId?: number[] | null;
  /** 所属岗位 */
  postId?: number[] | null;
  /** 所属供应商 */
  supplierId?: number | null;
  /** 启用 */
  isActive?: boolean | null;
  materialTypeId?: number[];
  nccUserId?: number | null;
};

export type BuyersAwardLine = {
  productId: number;
  smCode: string | null;
  smName: string;
  smSpec: string | null;
  smModel: string | null;
  smUnit: string;
  smNum: string;
  isFailed: boolean;
  quoted: string;
  invoiceQuoted: string;
  invoiceRate: string;
  includesTax: boolean;
  totalQuoted: string;
  taxAmount: string;
  invoiceTotalQuoted: string;
  id: number;
  determineAmount: string;
  status: AwardStatus;
  statusName: string;
  supplierId: number;
  supplierName: string;
  note: string | null;
};

export type ByIds = {
  /** 数据 */
  ids: number[];
};

/** Either names the order. */
export type ByOrder = {
  /** 采购订单 */
  spoId?: number | null;
  /** 采购订单 */
  id?: number | null;
};

export type Calculation = {
  totalQuoted: string;
  taxAmount: string;
  invoiceTotalQuoted: string;
  lines: Figures[];
};

export type Cancellation = {
  /** 流程实例 */
  processInstanceId: number;
  /** 撤销原因 */
  deleteReason: string;
};

export type CaptchaImage = {
  key: string;
  image: string;
};

export type CategoryNode = {
  id: number;
  name: string | null;
  code: string | null;
  children: CategoryNode[];
};

export type CellChange = {
  column: string;
  before: string | null;
  after: string | null;
};

export type Change = {
  id: number;
  original: Figures;
  changed: Figures;
  note: string;
  time: string;
  userName: string | null;
};

export type ChangeDraft = {
  id?: number | null;
  version?: number | null;
  /** 项目 */
  projectId?: number;
  /** 变更标题 */
  changeTitle?: string;
  /** 变更说明 */
  changeContent?: string | null;
  status?: 1 | 2 | 3;
  /** 项目名称 */
  name?: string;
  /** 项目类别 */
  projectType?: number;
  /** 采购方式 */
  procurementType?: number;
  /** 报价截止时间 */
  expirationTime?: string;
  /** 送货时间 */
  deliveryTime?: string;
  /** 发票类型 */
  invoiceType?: number;
  projectInvoiceRateList?: { invoiceRate?: string }[];
  /** 收货地址 */
  address?: string;
  /** 资质要求 */
  certification?: string | null;
  /** 发布内容 */
  content?: string | null;
  /** 附件 */
  enclosure?: { id: number; link: string; originalName: string }[] | null;
};

export type ChangedPrice = {
  productId: number;
  smCode: string | null;
  smName: string;
  smSpec: string | null;
  smModel: string | null;
  smUnit: string;
  smNum: string;
  isFailed: boolean;
  supplierId: number;
  supplierName: string;
  change: Change;
};

export type Choice = {
  /** 物料 */
  productId: number;
  /** 供应商 */
  supplierId: number;
  /** 中标数量 */
  determineAmount: string;
  /** 备注 */
  note?: string | null;
};

export type Chore = {
  key: string;
  group: string;
  name: string;
  count: number;
  link: string;
};

export type Clarification = {
  id: number;
  /** 项目 */
  projectId: number;
  projectName: string | null;
  /** 澄清标题 */
  clarifyName: string;
  /** 澄清内容 */
  clarification: string;
  /** 附件 */
  enclosure: { id: number; link: string; originalName: string }[] | null;
  /** 发布时间 */
  publishTime: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 状态 */
  status: 1 | 2;
  statusName: string | null;
  version: number;
  actions: string[];
};

export type ClarificationDraft = {
  id?: number | null;
  version?: number | null;
  /** 项目 */
  projectId?: number;
  /** 澄清标题 */
  clarifyName?: string;
  /** 澄清内容 */
  clarification?: string;
  /** 附件 */
  enclosure?: { id: number; link: string; originalName: string }[] | null;
  status?: 1 | 2;
};

export type Client = {
  id: number;
  /** 应用ID */
  clientId: string;
  /** 应用名称 */
  clientName: string | null;
  /** 授权类型 */
  authorizedGrantTypes: string;
  /** 授权范围 */
  scope: string;
  /** 令牌秒数 */
  accessTokenValidity: number;
  /** 刷新令牌秒数 */
  refreshTokenValidity: number;
  /** 回调地址 */
  webServerRedirectUri: string;
  /** 自动授权 */
  autoapprove: boolean | null;
  /** 资源集合 */
  resourceIds: string | null;
  /** 权限 */
  authorities: string | null;
  /** 附加说明 */
  additionalInformation: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  version: number;
  actions: string[];
};

export type ClientForm = {
  id?: number | null;
  version?: number | null;
  /** 应用ID */
  clientId?: string;
  /** 应用名称 */
  clientName?: string | null;
  /** 应用密钥 */
  clientSecret?: string;
  /** 授权类型 */
  authorizedGrantTypes?: string;
  /** 授权范围 */
  scope?: string;
  /** 令牌秒数 */
  accessTokenValidity?: number;
  /** 刷新令牌秒数 */
  refreshTokenValidity?: number;
  /** 回调地址 */
  webServerRedirectUri?: string;
  /** 自动授权 */
  autoapprove?: boolean | null;
  /** 资源集合 */
  resourceIds?: string | null;
  /** 权限 */
  authorities?: string | null;
  /** 附加说明 */
  additionalInformation?: string | null;
};

export type CodeModule = {
  id: number;
  /** 数据源 */
  datasourceId: number;
  datasourceName: string | null;
  /** 模块名 */
  codeName: string;
  /** 服务名 */
  serviceName: string;
  /** 表名 */
  tableName: string;
  /** 表前缀 */
  tablePrefix: string | null;
  /** 主键名 */
  pkName: string;
  /** 包名 */
  packageName: string;
  /** 基础业务 */
  baseMode: boolean | null;
  /** 包装器 */
  wrapMode: boolean | null;
  /** 后端生成路径 */
  apiPath: string;
  /** 前端生成路径 */
  webPath: string;
  /** 结构 */
  shape: "single" | "tree" | "master" | null;
  shapeName: string | null;
  /** 上级列 */
  parentColumn: string | null;
  /** 子表 */
  detailList: { tableName: string; linkColumn?: string | null }[];
  /** 列设置 */
  columnList: { tableName: string; columnName: string; skip?: boolean | null; name?: string | null; label?: string | null; widget?: "text" | "longText" | "integer" | "number" | "money" | "rate" | "boolean" | "date" | "datetime" | "choice" | "dictionary" | "files" | "ref" | null; dictionary?: string | null; required?: boolean | null; inList?: boolean | null; inSearch?: boolean | null; inForm?: boolean | null; inExport?: boolean | null }[];
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  version: number;
  actions: string[];
};

export type CodeModuleForm = {
  id?: number | null;
  version?: number | null;
  /** 数据源 */
  datasourceId?: number;
  /** 模块名 */
  codeName?: string;
  /** 表名 */
  tableName?: string;
  /** 表前缀 */
  tablePrefix?: string | null;
  /** 主键名 */
  pkName?: string;
  /** 包名 */
  packageName?: string;
  /** 服务名 */
  serviceName?: string;
  /** 基础业务 */
  baseMode?: boolean | null;
  /** 包装器 */
  wrapMode?: boolean | null;
  /** 后端生成路径 */
  apiPath?: string;
  /** 前端生成路径 */
  webPath?: string;
  /** 结构 */
  shape?: "single" | "tree" | "master" | null;
  /** 上级列 */
  parentColumn?: string | null;
  /** 子表 */
  detailList?: { tableName: string; linkColumn?: string | null }[];
  /** 列设置 */
  columnList?: { tableName: string; columnName: string; skip?: boolean | null; name?: string | null; label?: string | null; widget?: "text" | "longText" | "integer" | "number" | "money" | "rate" | "boolean" | "date" | "datetime" | "choice" | "dictionary" | "files" | "ref" | null; dictionary?: string | null; required?: boolean | null; inList?: boolean | null; inSearch?: boolean | null; inForm?: boolean | null; inExport?: boolean | null }[];
};

export type CodePreview = {
  titles: string[];
  files: PreviewFile[];
  columns: PreviewColumn[];
  notes: string[];
  losses: string[];
  commands: string[];
};

/** What the form starts with once a table is picked. */
export type CodeSuggestion = {
  codeName: string;
  serviceName: string;
  tablePrefix: string;
  pkName: string;
  packageName: string;
  shape: "single" | "tree" | "master";
};

export type Colleague = {
  id: number;
  version: number;
  account: string;
  realName: string;
  phone: string | null;
  email: string | null;
  roleId: number[];
  roleName: string;
  isActive: boolean;
  passwordState: string;
  passwordStateName: string;
  isRemovable: boolean;
};

export type ColleagueChange = {
  /** 数据 */
  id: number;
  /** 版本 */
  version?: number | null;
  /** 登录账号 */
  account?: string;
  /** 姓名 */
  realName?: string;
  /** 联系方式 */
  phone?: string;
  /** 邮箱 */
  email?: string;
  /** 启用 */
  isActive?: boolean | null;
  /** 所属角色 */
  roleId?: number[];
};

export type Colleagues = {
  records: Colleague[];
  fields: FieldMeta[];
  roles: Option[];
};

export type ColumnSettings = {
  label: string;
  widget: string | null;
  required: boolean;
  inList: boolean;
  inSearch: boolean;
  inForm: boolean;
  inExport: boolean;
};

export type CompanyChange = {
  /** 版本 */
  version?: number | null;
  /** 供应商类型 */
  type?: number[];
  /** 联系人 */
  contactPerson?: string;
  /** 联系方式 */
  contactTel?: string;
  /** 公司法人 */
  legalPerson?: string | null;
  /** 法人联系方式 */
  legalPersonTel?: string | null;
  /** 成立日期 */
  establishedTime?: string | null;
  /** 注册资金（万元） */
  registeredCapital?: string | null;
  /** 企业税率（%） */
  taxRate?: string | null;
  /** 纳税人识别号 */
  trNo?: string | null;
  /** 开户银行 */
  openingBank?: string | null;
  /** 银行账户 */
  bankAccount?: string | null;
  /** 地址 */
  address?: string | null;
  /** 邮编 */
  postCode?: string | null;
  /** 传真 */
  fax?: string | null;
  /** 经营范围 */
  businessScope?: string | null;
  /** 主营产品 */
  businessProducts?: string | null;
  /** 业绩说明 */
  performanceDescription?: string | null;
  /** 资质附件 */
  enclosure?: { id: number; link: string; originalName: string }[] | null;
};

export type ComparedLine = {
  productId: number;
  smCode: string | null;
  smName: string;
  smSpec: string | null;
  smModel: string | null;
  smUnit: string;
  smNum: string;
  isFailed: boolean;
  minQuoted: string | null;
  minRateQuoted: string | null;
  lowestSupplierIds: number[];
  quotes: ComparedQuote[];
};

/** Its figures are those that would be awarded. */
export type ComparedQuote = {
  quoted: string;
  invoiceQuoted: string;
  invoiceRate: string;
  includesTax: boolean;
  totalQuoted: string;
  taxAmount: string;
  invoiceTotalQuoted: string;
  note: string | null;
  supplierSamplePhoto: Upload[];
  isRequoted: boolean;
  firstQuoted: string | null;
  firstInvoiceQuoted: string | null;
  change: Change | null;
  supplierId: number;
};

export type ComparedSupplier = {
  totalQuoted: string;
  taxAmount: string;
  invoiceTotalQuoted: string;
  supplierId: number;
  supplierName: string;
  complete: boolean;
  quotedCount: number;
  lowestCount: number;
  quoteTime: string;
  enclosure: Upload[];
  secondQuoteTime: string | null;
  secondEnclosure: Upload[];
};

export type Comparison = {
  isRate: number;
  invoiceType: number;
  quotedType: number;
  quotedList: ComparedLine[];
  quotedSupplierList: ComparedSupplier[];
  minTotalQuotedList: number[];
};

export type ConditionField = {
  name: string;
  label: string;
  type: "number" | "boolean" | "text";
  options: Option[] | null;
};

export type ConnectionReport = {
  product: string;
  tableCount: number;
};

export type Consent = {
  clientName: string;
  host: string;
  scope: string;
  isAutomatic: boolean;
};

export type ConsentAnswer = {
  /** 应用ID */
  client_id: string;
  /** 回调地址 */
  redirect_uri: string;
  /** 响应类型 */
  response_type: string;
  /** 授权范围 */
  scope?: string | null;
  /** 状态值 */
  state?: string | null;
  /** 校验值 */
  code_challenge?: string | null;
  /** 校验方法 */
  code_challenge_method?: string | null;
  /** 是否同意 */
  approved: boolean;
};

export type ConsentRedirect = {
  location: string;
};

export type Contract = {
  id: number;
  /** 服务地点 */
  workplace: string | null;
  /** 项目概况 */
  projectAbout: string | null;
  /** 服务内容 */
  serviceContent: string | null;
  /** 质量要求 */
  qualityRequirements: string | null;
  /** 验收款比例（%） */
  clearingForm: string | null;
  /** 服务期限（天） */
  serviceDeadline: number | null;
  /** 交货地点 */
  goodsAdress: string | null;
  /** 安装方式 */
  wayInstall: 1 | 2 | 3 | null;
  wayInstallName: string | null;
  /** 安装完成日期 */
  installDeadline: string | null;
  /** 甲方收货人 */
  jfName: string | null;
  /** 收货人电话 */
  jfPhone: string | null;
  /** 预付款比例（%） */
  prepayPercent: string | null;
  /** 验收款比例（%） */
  paymentGoodsPercent: string | null;
  /** 质保金比例（%） */
  earnestMoneyPercent: string | null;
  /** 预付款（元） */
  prepay: string | null;
  /** 验收款（元） */
  paymentGoods: string | null;
  /** 质保金（元） */
  earnestMoney: string | null;
  /** 质保期（月） */
  guaranteePeriod: number | null;
  /** 乙方经办人 */
  yfName: string | null;
  /** 经办人证件号码 */
  yfCode: string | null;
  /** 经办人电话 */
  yfPhone: string | null;
  /** 乙方通讯地址 */
  yfPostalAddress: string | null;
  /** 乙方邮编 */
  yfPostalCode: string | null;
  /** 乙方电子邮箱 */
  yfEMail: string | null;
  /** 甲方联系人 */
  contactPerson: string | null;
  /** 甲方联系电话 */
  contactTel: string | null;
  /** 合同标题 */
  title: string;
  /** 合同编号 */
  contractCode: string | null;
  /** 项目 */
  projectId: number;
  projectName: string | null;
  /** 供应商 */
  supplierId: number;
  supplierName: string | null;
  /** 采购方 */
  deptId: number;
  deptName: string | null;
  /** 签章响应时限 */
  signatureResponseTime: number;
  signatureResponseTimeName: string | null;
  /** 合同模版 */
  fileTplId: number;
  fileTplName: string | null;
  /** 合同类型 */
  fileTplType: 1 | 2 | 3;
  fileTplTypeName: string | null;
  /** 不含税金额 */
  total: string;
  /** 税额 */
  taxAmount: string;
  /** 合同金额 */
  taxTotalPrice: string;
  /** 送签时间 */
  offerTime: string | null;
  /** 签章期限 */
  signatureDue: string | null;
  /** 供应商签章时间 */
  supplierSignTime: string | null;
  /** 退回原因 */
  returnReason: string | null;
  /** 归档时间 */
  archiveTime: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 状态 */
  stage: "draft" | "signed" | "reviewing" | "rejected" | "offered" | "declined" | "countersigned" | "archived";
  stageName: string | null;
  /** 合同状态 */
  status: number;
  statusName: string | null;
  /** 签章状态 */
  isSignature: number;
  isSignatureName: string | null;
  /** 已归档 */
  isArchive: number;
  /** 剩余响应时间（秒） */
  surplusResponseTime: number;
  /** 签章逾期 */
  isLate: boolean | null;
  /** 合同文件 */
  contentPdfAddress: string;
  /** 项目名称 */
  name: string;
  /** 项目类别 */
  projectType: number;
  projectTypeName: string | null;
  /** 采购方式 */
  procurementType: number;
  procurementTypeName: string | null;
  /** 报价截止时间 */
  expirationTime: string;
  /** 模版编号 */
  fileTplCode: string;
  contractContent: { [key: string]: unknown };
  copies: ContractCopy[];
  lineList: ContractItem[];
  version: number;
  actions: string[];
};

export type ContractCopy = {
  id: number;
  edition: number;
  isSignature: number;
  link: string;
  digest: string;
  time: string;
  makerName: string;
  certificateSubject: string | null;
  certificateFingerprint: string | null;
  voidTime: string | null;
};

export type ContractDraft = {
  id?: number | null;
  version?: number | null;
  /** 项目 */
  projectId?: number;
  /** 供应商 */
  supplierId?: number;
  /** 合同标题 */
  title?: string;
  /** 合同编号 */
  contractCode?: string | null;
  /** 签章响应时限 */
  signatureResponseTime?: number;
  /** 合同模版 */
  fileTplId?: number;
  /** 服务地点 */
  workplace?: string | null;
  /** 项目概况 */
  projectAbout?: string | null;
  /** 服务内容 */
  serviceContent?: string | null;
  /** 质量要求 */
  qualityRequirements?: string | null;
  /** 验收款比例（%） */
  clearingForm?: string | null;
  /** 服务期限（天） */
  serviceDeadline?: number | null;
  /** 交货地点 */
  goodsAdress?: string | null;
  /** 安装方式 */
  wayInstall?: 1 | 2 | 3 | null;
  /** 安装完成日期 */
  installDeadline?: string | null;
  /** 甲方收货人 */
  jfName?: string | null;
  /** 收货人电话 */
  jfPhone?: string | null;
  /** 预付款比例（%） */
  prepayPercent?: string | null;
  /** 验收款比例（%） */
  paymentGoodsPercent?: string | null;
  /** 质保金比例（%） */
  earnestMoneyPercent?: string | null;
  /** 预付款（元） */
  prepay?: string | null;
  /** 验收款（元） */
  paymentGoods?: string | null;
  /** 质保金（元） */
  earnestMoney?: string | null;
  /** 质保期（月） */
  guaranteePeriod?: number | null;
  /** 乙方经办人 */
  yfName?: string | null;
  /** 经办人证件号码 */
  yfCode?: string | null;
  /** 经办人电话 */
  yfPhone?: string | null;
  /** 乙方通讯地址 */
  yfPostalAddress?: string | null;
  /** 乙方邮编 */
  yfPostalCode?: string | null;
  /** 乙方电子邮箱 */
  yfEMail?: string | null;
  /** 甲方联系人 */
  contactPerson?: string | null;
  /** 甲方联系电话 */
  contactTel?: string | null;
  fileTplCode?: string;
  contractContent?: { [key: string]: unknown };
};

export type ContractItem = {
  id: number;
  /** 物料编码 */
  smCode: string | null;
  /** 物料名称 */
  smName: string;
  /** 规格 */
  smSpec: string | null;
  /** 型号 */
  smModel: string | null;
  /** 单位 */
  smUnit: string;
  /** 税率 */
  taxRate: string;
  /** 数量 */
  num: string;
  /** 不含税金额 */
  total: string;
  /** 价税合计 */
  taxTotalPrice: string;
  /** 不含税单价 */
  noTaxUnitPrice: string;
  /** 含税单价 */
  taxUnitPrice: string;
};

export type ContractLine = {
  id: number;
  /** 物料名称 */
  smName: string;
  /** 规格 */
  smSpec: string | null;
  /** 型号 */
  smModel: string | null;
  /** 单位 */
  smUnit: string;
  /** 物料编码 */
  smCode: string;
  /** 含税单价 */
  taxUnitPrice: string;
  /** 税率 */
  taxRate: string;
  /** 预计数量 */
  smNum: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 不含税单价 */
  noTaxUnitPrice: string;
  /** 预计金额 */
  taxTotalPrice: string | null;
  version: number;
};

export type ContractLineForm = {
  id?: number | null;
  version?: number | null;
  /** 物料编码 */
  smCode?: string;
  /** 物料名称 */
  smName?: string;
  /** 规格 */
  smSpec?: string | null;
  /** 型号 */
  smModel?: string | null;
  /** 单位 */
  smUnit?: string;
  /** 含税单价 */
  taxUnitPrice?: string;
  /** 税率 */
  taxRate?: string;
  /** 预计数量 */
  smNum?: string | null;
};

export type ContractOffer = {
  id: number;
  sacId: number;
  sacCode: string;
  sacName: string;
  supplierId: number;
  supplierName: string;
  taxUnitPrice: string;
  taxRate: string;
  contractState: number;
  startDate: string | null;
  endDate: string | null;
};

export type Contractor = {
  id: number;
  supplierId: number;
  name: string;
  supplierName: string;
  contactPerson: string;
  contactTel: string;
  address: string | null;
  postCode: string | null;
  lineCount: number;
  taxTotalPrice: string;
};

export type CreditCodeCheck = {
  warning: string | null;
};

export type CreditCodeQuery = {
  /** 租户ID */
  tenantId?: string | null;
  /** 链接 */
  code?: string | null;
  /** 注册申请 */
  id?: number | null;
  /** 统一社会信用代码 */
  orgCreditCode: string;
};

/** `evalScore` is `initialScore` plus each of `changes` in turn, kept within 0 to 100. */
export type CreditStanding = {
  initialScore: string;
  evalScore: string;
  changes: ScoreChange[];
  levels: Level[];
  statistics: SupplierStatistics;
};

export type Criterion = {
  id: number;
  /** 评价内容 */
  title: string;
  /** 评价标准 */
  info: string;
  /** 评价说明 */
  remark: string;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 分值上限 */
  maxValue: string;
  version: number;
  actions: string[];
};

export type CriterionForm = {
  id?: number | null;
  version?: number | null;
  /** 评价内容 */
  title?: string;
  /** 评价标准 */
  info?: string;
  /** 评价说明 */
  remark?: string;
};

export type CriterionStanding = {
  id: number;
  title: string;
  info: string;
  remark: string;
  maxValue: string;
  count: number;
  averagePrice: string | null;
};

export type DataScope = {
  id: number;
  /** 权限名称 */
  scopeName: string;
  /** 权限编号 */
  resourceCode: string;
  /** 规则类型 */
  scopeType: 1 | 2 | 3 | 4 | 5;
  scopeTypeName: string | null;
  /** 权限字段 */
  scopeColumn: string | null;
  /** 可见字段 */
  scopeField: string;
  /** 规则值 */
  scopeValue: string | null;
  /** 备注 */
  remark: string | null;
  /** 所属菜单 */
  menuId: number | null;
  menuName: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 数据对象 */
  resourceName: string;
  /** 判断依据 */
  basis: string | null;
  /** 可见内容 */
  fieldNames: string;
  /** 权限类名 */
  scopeClass: string | null;
  /** 已授予角色 */
  roleName: string | null;
  version: number;
  actions: string[];
};

export type DataScopeForm = {
  id?: number | null;
  version?: number | null;
  /** 权限名称 */
  scopeName?: string;
  /** 权限编号 */
  resourceCode?: string;
  /** 规则类型 */
  scopeType?: 1 | 2 | 3 | 4 | 5;
  /** 权限字段 */
  scopeColumn?: string | null;
  /** 规则值 */
  scopeValue?: string | null;
  /** 可见字段 */
  scopeField?: string;
  /** 所属菜单 */
  menuId?: number | null;
  /** 备注 */
  remark?: string | null;
};

export type DataSource = {
  id: number;
  /** 名称 */
  name: string;
  /** 驱动类 */
  driverClass: "com.mysql.cj.jdbc.Driver" | "org.postgresql.Driver" | "oracle.jdbc.OracleDriver" | "org.sqlite.JDBC";
  driverClassName: string | null;
  /** 连接地址 */
  url: string;
  /** 用户名 */
  username: string | null;
  /** 备注 */
  remark: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  version: number;
  actions: string[];
};

export type DataSourceForm = {
  id?: number | null;
  version?: number | null;
  /** 名称 */
  name?: string;
  /** 驱动类 */
  driverClass?: "com.mysql.cj.jdbc.Driver" | "org.postgresql.Driver" | "oracle.jdbc.OracleDriver" | "org.sqlite.JDBC";
  /** 连接地址 */
  url?: string;
  /** 用户名 */
  username?: string | null;
  /** 密码 */
  password?: string | null;
  /** 备注 */
  remark?: string | null;
};

/** What a data scope hides is null. */
export type Dealing = {
  projectId: number;
  projectName: string | null;
  publishTime: string | null;
  stageName: string | null;
  isInvited: boolean | null;
  responseStatus: string | null;
  responseStatusName: string | null;
  quoteTime: string | null;
  invoiceTotalQuoted: string | null;
  outcome: string | null;
  outcomeName: string | null;
  awardedTotal: string | null;
};

/** `flag: "ok"` agrees. Without it the task is rejected, which needs a comment. */
export type Decision = {
  /** 任务 */
  taskId: number;
  /** 流程实例 */
  processInstanceId?: number | null;
  /** 审批事项 */
  businessId?: number | null;
  /** 流程类型 */
  category?: "flow_2" | "flow_3" | "flow_4" | "flow_5" | "flow_6" | null;
  /** 审批结果 */
  flag?: string | null;
  /** 批复意见 */
  comment?: string | null;
};

export type Declining = {
  /** 数据 */
  id: number;
  /** 退回原因 */
  reason: string;
};

export type DefinitionDiagram = {
  xml: string;
};

export type Delivery = {
  id: number;
  /** 渠道 */
  channel: "sms" | "mail";
  channelName: string | null;
  /** 接收人 */
  userId: number | null;
  userName: string | null;
  /** 接收地址 */
  address: string;
  /** 标题 */
  title: string;
  /** 内容 */
  text: string | null;
  /** 状态 */
  status: 1 | 2 | 3 | 4;
  statusName: string | null;
  /** 尝试次数 */
  tries: number;
  /** 失败原因 */
  reason: string | null;
  /** 最近尝试 */
  lastTry: string | null;
  /** 下次尝试 */
  nextTry: string | null;
  /** 创建时间 */
  createTime: string;
  actions: string[];
};

export type DeptChoice = {
  id: number;
  deptName: string | null;
  parentId: number | null;
  deptCategory: number | null;
  hasChildren: boolean | null;
};

export type DeterminationDetail = {
  totalQuoted: string;
  taxAmount: string;
  invoiceTotalQuoted: string;
  projectId: number;
  version: number;
  isRate: number;
  scenarioId: number | null;
  determineRemark: string | null;
  determineEnclosure: Upload[];
  determineSupplierList: BuyersAwardLine[];
  winners: Winner[];
  openLines: OpenLine[];
  barredSupplierIds: number[];
  priceChanges: ChangedPrice[];
};

export type DeterminationDraft = {
  project: DeterminationHead;
  determineSupplierList: Choice[];
};

export type DeterminationHead = {
  /** 项目 */
  id: number;
  /** 定标说明 */
  determineRemark?: string | null;
  /** 定标附件 */
  determineEnclosure?: { id: number; link: string; originalName: string }[] | null;
  /** 是否含税 */
  isRate?: boolean | null;
  /** 方案 */
  scenarioId?: number | null;
  /** 版本 */
  version?: number | null;
};

export type DiagramCheck = {
  /** 流程类型 */
  category?: "flow_2" | "flow_3" | "flow_4" | "flow_5" | "flow_6" | null;
  /** 流程图 */
  xml: string;
};

export type DiagramDraft = {
  /** 数据 */
  id: number;
  /** 版本 */
  version?: number | null;
  /** 流程图 */
  xml: string;
};

export type DictionaryChoice = {
  code: string;
  label: string;
};

export type DictionaryValue = {
  dictKey: string;
  dictValue: string;
};

/** Offline, terms that are sent replace the saved ones. From a contract, they must be the contract's. */
export type DirectPart = {
  /** 下单数量 */
  num?: string | null;
  /** 可下单数量 */
  leftNum?: string | null;
  /** 请购物料 */
  smId: number;
  /** 供应商 */
  supplierId?: number | null;
  /** 含税单价 */
  taxUnitPrice?: string | null;
  /** 税率 */
  taxRate?: string | null;
  /** 议价备注 */
  buyerNote?: string | null;
  /** 年度合同 */
  sacId?: number | null;
  /** 合同编号 */
  sacCode?: string | null;
};

export type DirectRequest = {
  purchaseMaterialVOList?: DirectPart[] | null;
  /** 推送到 ERP */
  isPush?: boolean | null;
  /** 送货时间 */
  deliveryTime?: string | null;
  /** 收货地址 */
  address?: string | null;
  /** 备注 */
  note?: string | null;
};

export type DoneTask = {
  id: number;
  /** 审批事项 */
  verifyName: string;
  /** 流程类型 */
  category: "flow_2" | "flow_3" | "flow_4" | "flow_5" | "flow_6";
  categoryName: string | null;
  /** 业务编号 */
  businessId: number;
  /** 审批环节 */
  taskName: string;
  /** 处理时间 */
  endTime: string | null;
  /** 审批结果 */
  verdict: "agreed" | "rejected" | null;
  verdictName: string | null;
  /** 批复意见 */
  comment: string | null;
  /** 到达时间 */
  createTime: string;
  /** 任务 */
  taskId: number;
  /** 流程实例 */
  processInstanceId: number;
  /** 流程名称 */
  processDefinitionName: string | null;
  /** 流程标识 */
  processDefinitionKey: string | null;
  /** 版本 */
  processDefinitionVersion: number | null;
  /** 流程定义 */
  processDefinitionId: number | null;
  /** 审批状态 */
  verifyStatus: "reviewing" | "passed" | "rejected" | "cancelled" | "returned";
  verifyStatusName: string | null;
  /** 发起人 */
  startUser: string | null;
  variables: TaskVariables;
  actions: string[];
};

export type EndedChange = {
  productId: number;
  smCode: string | null;
  smName: string;
  smSpec: string | null;
  smModel: string | null;
  smUnit: string;
  smNum: string;
  isFailed: boolean;
  supplierId: number;
  supplierName: string;
  change: Change;
  endTime: string;
};

export type ErpConnection = {
  id: number;
  /** 状态 */
  status: 1 | 2;
  statusName: string | null;
  /** 备注 */
  remark: string | null;
  /** 连接名称 */
  name: string;
  /** 接口类型 */
  protocol: "ncc" | "json";
  protocolName: string | null;
  /** ERP 地址 */
  address: string;
  /** 应用编码 */
  clientId: string | null;
  /** 应用公钥 */
  publicKey: string | null;
  /** 账套编码 */
  businessCentre: string | null;
  /** 数据源 */
  dataSource: string | null;
  /** ERP 用户编码 */
  userCode: string | null;
  /** 签名方式 */
  signing: "salted" | "saltedToken" | "plain" | null;
  signingName: string | null;
  /** 安全级别 */
  security: "L0" | "L1" | "L2" | "L3" | "L4" | null;
  securityName: string | null;
  /** 供应商没有对照时 */
  supplierFallback: "creditCode" | "number" | "none" | null;
  supplierFallbackName: string | null;
  /** 默认采购组织编码 */
  defaultOrganisation: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  version: number;
  actions: string[];
};

export type ErpConnectionForm = {
  id?: number | null;
  version?: number | null;
  /** 连接名称 */
  name?: string;
  /** 接口类型 */
  protocol?: "ncc" | "json";
  /** ERP 地址 */
  address?: string;
  /** 应用编码 */
  clientId?: string | null;
  /** 密钥 */
  secret?: string;
  /** 账套编码 */
  businessCentre?: string | null;
  /** 应用公钥 */
  publicKey?: string | null;
  /** 数据源 */
  dataSource?: string | null;
  /** ERP 用户编码 */
  userCode?: string | null;
  /** 签名方式 */
  signing?: "salted" | "saltedToken" | "plain" | null;
  /** 安全级别 */
  security?: "L0" | "L1" | "L2" | "L3" | "L4" | null;
  /** 供应商没有对照时 */
  supplierFallback?: "creditCode" | "number" | "none" | null;
  /** 默认采购组织编码 */
  defaultOrganisation?: string | null;
  /** 备注 */
  remark?: string | null;
};

export type ErpFinding = {
  id: number;
  /** 类型 */
  kind: "conflict" | "fault" | "remark";
  kindName: string | null;
  /** 对象 */
  subject: string;
  /** 说明 */
  message: string;
};

export type ErpMapping = {
  id: number;
  version: number;
  name: string;
  protocol: string;
  groups: ErpMappingGroup[];
};

export type ErpMappingChange = {
  /** 数据 */
  id: number;
  /** 版本 */
  version?: number | null;
  settings: { [key: string]: unknown };
};

export type ErpMappingGroup = {
  name: string;
  title: string;
  items: ErpMappingItem[];
};

export type ErpMappingItem = {
  key: string;
  label: string;
  value: string;
  default: string;
  isRequired: boolean;
};

export type ErpOrganisation = {
  id: number;
  /** ERP 组织编码 */
  code: string;
  /** 采购组织 */
  organisationId: number;
  organisationName: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  version: number;
  actions: string[];
};

export type ErpOrganisationChoice = {
  code: string;
  name: string;
};

export type ErpOrganisationForm = {
  id?: number | null;
  version?: number | null;
  /** ERP 组织编码 */
  code?: string;
  /** 采购组织 */
  organisationId?: number;
};

export type ErpPerson = {
  id: number;
  /** 人员编码 */
  personnelCode: string;
  /** 姓名 */
  name: string;
  /** 部门 */
  deptName: string | null;
  /** 联系方式 */
  phone: string | null;
  /** 邮箱 */
  email: string | null;
  /** 关联用户 */
  userId: number | null;
  userName: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  version: number;
  actions: string[];
};

export type ErpPersonForm = {
  id?: number | null;
  version?: number | null;
  /** 人员编码 */
  personnelCode?: string;
  /** 姓名 */
  name?: string;
  /** 部门 */
  deptName?: string | null;
  /** 联系方式 */
  phone?: string | null;
  /** 邮箱 */
  email?: string | null;
};

export type ErpReadiness = {
  connectionName: string | null;
  organisations: ErpOrganisationChoice[];
};

export type ErpSupplier = {
  id: number;
  /** ERP 供应商编码 */
  code: string;
  /** 供应商 */
  supplierId: number;
  supplierName: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  version: number;
  actions: string[];
};

export type ErpSupplierForm = {
  id?: number | null;
  version?: number | null;
  /** ERP 供应商编码 */
  code?: string;
  /** 供应商 */
  supplierId?: number;
};

export type ErpSync = {
  id: number;
  /** 同步时间 */
  startTime: string;
  /** 操作人 */
  userId: number | null;
  userName: string | null;
  /** 开始日期 */
  startDate: string;
  /** 结束日期 */
  endDate: string;
  /** ERP 组织编码 */
  pkOrg: string | null;
  /** 状态 */
  state: "running" | "done" | "failed";
  stateName: string | null;
  /** 新增 */
  added: number;
  /** 更新 */
  changed: number;
  /** 无变化 */
  unchanged: number;
  /** 冲突 */
  conflicts: number;
  /** 出错 */
  faults: number;
  /** 物料分类变动 */
  categories: number;
  /** ERP 人员变动 */
  people: number;
  /** 说明 */
  message: string | null;
  findings: ErpFinding[];
  actions: string[];
};

export type ErpTrialStep = {
  title: string;
  isPassed: boolean;
  message: string;
};

export type ErrorLog = {
  id: number;
  /** 操作人 */
  userName: string | null;
  /** 操作账号 */
  createBy: string | null;
  /** 来源地址 */
  remoteIp: string | null;
  /** 请求方法 */
  method: string | null;
  /** 请求接口 */
  requestUri: string | null;
  /** 服务名 */
  serviceId: string | null;
  /** 服务主机 */
  serverHost: string | null;
  /** 服务地址 */
  serverIp: string | null;
  /** 软件环境 */
  env: string | null;
  /** 用户代理 */
  userAgent: string | null;
  /** 请求数据 */
  params: string | null;
  /** 租户ID */
  tenantId: string | null;
  /** 出错位置 */
  side: "server" | "browser";
  sideName: string | null;
  /** 异常名称 */
  exceptionName: string;
  /** 异常说明 */
  message: string | null;
  /** 堆栈 */
  stackTrace: string | null;
  /** 日志时间 */
  createTime: string;
  actions: string[];
};

export type Evaluation = {
  id: number;
  /** 项目名称 */
  projectId: number;
  projectName: string | null;
  /** 供应商 */
  supplierId: number;
  name: string | null;
  /** 是否接受 */
  isAccept: 0 | 1 | 2 | 3;
  isAcceptName: string | null;
  /** 评价人 */
  createUser: number | null;
  realName: string | null;
  /** 评价时间 */
  createTime: string | null;
  /** 关键节点权重 */
  weightedValue: string | null;
  /** 综合考评得分 */
  synthesisScoreSum: string | null;
  /** 关键节点得分 */
  keyNodesScoreSum: string | null;
  /** 贡献或纰漏评分 */
  contributeOrFlawed: number | null;
  /** 贡献或纰漏说明 */
  contributeOrFlawedExplain: string | null;
  /** 项目信用分 */
  evalTotalSorce: string | null;
  /** 评价前信用分 */
  formerEvalScore: string | null;
  /** 评价后信用分 */
  evalScore: string | null;
  /** 评价前等级 */
  formerLevelName: string | null;
  /** 评价后等级 */
  supplierLevelName: string | null;
  /** 项目类别 */
  projectType: number;
  projectTypeName: string | null;
  /** 采购方式 */
  procurementType: number;
  procurementTypeName: string | null;
  /** 报价截止时间 */
  expirationTime: string;
  /** 评价编号 */
  evalId: number;
  /** 有贡献或纰漏 */
  contributeOrFlawedKey: number;
  /** 贡献或纰漏得分 */
  contributeOrFlawedSum: number;
  deptEvaluate: MarkRow[];
  checkKeyNodesResult: MarkRow[];
  /** 表单版本 */
  basis: string | null;
  actions: string[];
};

/** Rows are `{evaluateId, evaluatePrice}` and `{key, evaluatePrice}`. Totals are the server's, and are not read. */
export type EvaluationForm = {
  /** 供应商 */
  supplierId: number;
  /** 项目 */
  projectId: number;
  deptEvaluate?: { [key: string]: unknown }[] | null;
  checkKeyNodesResult?: { [key: string]: unknown }[] | null;
  /** 有贡献或纰漏 */
  contributeOrFlawedKey?: boolean | null;
  /** 贡献或纰漏评分 */
  contributeOrFlawed?: number | null;
  /** 贡献或纰漏说明 */
  contributeOrFlawedExplain?: string | null;
  /** 表单版本 */
  basis?: string | null;
};

export type EvaluationPreview = {
  weightedValue: string;
  synthesisScoreSum: string;
  keyNodesScoreSum: string;
  contributeOrFlawedSum: number;
  evalTotalSorce: string;
  formerEvalScore: string | null;
  evalScore: string | null;
  formerLevelName: string | null;
  supplierLevelName: string | null;
  errors: { [key: string]: string };
};

export type ExcludedChoice = {
  /** 物料 */
  productId?: number | null;
  /** 供应商 */
  supplierId: number;
};

export type ExplainedApiScope = {
  name: string;
  path: string;
  isOpen: boolean;
  roles: string[];
  calls: ApiCall[];
};

export type ExplainedColumn = {
  label: string;
  isVisible: boolean;
};

export type ExplainedKey = {
  key: string;
  name: string;
  isView: boolean;
  isHeld: boolean;
  roles: string[];
};

export type ExplainedRole = {
  name: string;
  kindName: string;
  effect: "unlimited" | "limited" | "none" | "idle";
  rules: ExplainedRule[];
};

export type ExplainedRule = {
  name: string;
  typeName: string;
  basis: string | null;
  hasAllFields: boolean;
  fault: string | null;
  rows: number | null;
};

export type Explanation = {
  userName: string;
  title: string;
  isDisabled: boolean;
  isAdmin: boolean;
  isSupplier: boolean;
  canView: boolean;
  isListClosed: boolean;
  isLimited: boolean;
  follows: string | null;
  visibleRows: number | null;
  totalRows: number | null;
  keys: ExplainedKey[];
  roles: ExplainedRole[];
  columns: ExplainedColumn[];
  apiScopes: ExplainedApiScope[];
};

export type FailedLines = {
  /** 项目 */
  projectId: number;
  productIds?: number[] | null;
  /** 流标原因 */
  reason: string;
};

export type Failure = {
  /** 项目 */
  id: number;
  /** 流标原因 */
  endReason: string;
};

export type FieldChange = {
  field: string;
  label: string;
  before: string | null;
  after: string | null;
};

export type FieldMeta = {
  wire: string;
  label: string;
  widget: string;
  labelWire: string | null;
  required: boolean;
  sortable: boolean;
  multiple: boolean;
  multiline: boolean;
  help: string | null;
  isAdded: boolean;
  initial: unknown;
  rules: FormRule[];
  options: Option[] | null;
  upload: UploadRule | null;
};

export type Figures = {
  quoted: string;
  invoiceQuoted: string;
  invoiceRate: string;
  includesTax: boolean;
  totalQuoted: string;
  taxAmount: string;
  invoiceTotalQuoted: string;
};

export type FileTemplate = {
  id: number;
  /** 模版名称 */
  fileTplName: string;
  /** 模版类型 */
  fileTplType: number;
  fileTplTypeName: string | null;
  /** 模版编号 */
  fileTplCode: string;
  /** 模版文件 */
  file: { id: number; link: string; originalName: string }[] | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 示例 */
  isSample: boolean | null;
  /** 文件名 */
  originalName: string;
  /** 文件地址 */
  fileUrl: string;
  version: number;
  actions: string[];
};

export type FileTemplateForm = {
  id?: number | null;
  version?: number | null;
  /** 模版名称 */
  fileTplName?: string;
  /** 模版类型 */
  fileTplType?: number;
  /** 模版编号 */
  fileTplCode?: string;
  /** 模版文件 */
  file?: { id: number; link: string; originalName: string }[] | null;
};

export type FlowCategory = {
  value: string;
  label: string;
  isWired: boolean;
  fields: ConditionField[];
  slots: ReviewerSlot[];
  inForce: FlowInForce | null;
};

export type FlowCheck = {
  key: string;
  name: string;
  xml: string;
  steps: FlowStep[];
  notes: string[];
};

export type FlowDefinition = {
  id: number;
  /** 流程名称 */
  name: string;
  /** 流程标识 */
  key: string;
  /** 流程类型 */
  category: "flow_2" | "flow_3" | "flow_4" | "flow_5" | "flow_6";
  categoryName: string | null;
  /** 版本 */
  version: number;
  /** 状态 */
  suspensionState: 1 | 2;
  suspensionStateName: string | null;
  /** 部署时间 */
  deploymentTime: string;
  /** 部署编号 */
  deploymentId: number;
  /** 租户ID */
  tenantId: string | null;
  /** 适用租户 */
  tenantName: string;
  /** 本租户正在使用 */
  isInForce: boolean | null;
  actions: string[];
};

export type FlowDeployed = {
  definitionIds: number[];
  notes: string[];
};

export type FlowInForce = {
  id: number;
  name: string;
  version: number;
  isGeneral: boolean;
  slots: number[];
};

export type FlowModel = {
  id: number;
  /** 模型标识 */
  modelKey: string;
  /** 模型名称 */
  name: string;
  /** 流程类型 */
  category: "flow_2" | "flow_3" | "flow_4" | "flow_5" | "flow_6";
  categoryName: string | null;
  /** 说明 */
  description: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 版本 */
  revision: number;
  /** 创建时间 */
  created: string;
  /** 更新时间 */
  lastUpdated: string;
  version: number;
  actions: string[];
};

export type FlowModelForm = {
  id?: number | null;
  version?: number | null;
  /** 模型名称 */
  name?: string;
  /** 模型标识 */
  modelKey?: string;
  /** 流程类型 */
  category?: "flow_2" | "flow_3" | "flow_4" | "flow_5" | "flow_6";
  /** 说明 */
  description?: string | null;
};

export type FlowPerson = {
  id: number;
  name: string;
  account: string;
  isAble: boolean;
};

export type FlowStep = {
  id: string;
  name: string;
  slot: number;
};

export type FormRule = {
  message: string;
  required?: boolean;
  min?: number;
  max?: number;
  pattern?: string;
};

export type FoundSignature = {
  subject: string;
  issuer: string;
  fingerprint: string;
  claimedTime: string | null;
  isIntact: boolean;
  hasAdditions: boolean;
  isSignature: number | null;
  signerName: string | null;
  recordedTime: string | null;
};

export type GrantNode = {
  id: number;
  code: string;
  title: string;
  isGroup: boolean;
  isButton: boolean;
  children: GrantNode[];
};

export type GrantSessionRequest = {
  /** 授权类型 */
  grantType: string;
  /** 租户ID */
  tenantId?: string | null;
  values: { [key: string]: string | null };
};

export type GrantTrees = {
  menu: GrantNode[];
  dataScope: ScopeNode[];
  apiScope: ScopeNode[];
};

export type GrantType = {
  name: string;
  label: string;
};

export type GrantedKeys = {
  menu: number[];
  dataScope: number[];
  apiScope: number[];
  revision: string;
};

export type Handover = {
  /** 任务 */
  taskId: number;
  /** 接手人 */
  userId: number;
  /** 说明 */
  comment?: string | null;
};

export type HeldRole = {
  id: number;
  roleName: string;
  roleAlias: string;
  kind: string;
};

export type HistoryItem = {
  id: number;
  kind: HistoryKind;
  historyActivityName: string;
  assigneeName: string | null;
  createTime: string;
  endTime: string | null;
  historyActivityDurationTime: string | null;
  comment: string | null;
  opinion: string | null;
};

export type HistoryKind = "submitted" | "skipped" | "waiting" | "agreed" | "rejected" | "handed" | "cancelled" | "returned";

export type Home = {
  statistics: HomeStatistics;
  queues: HomeQueue[];
  questions: Question[];
  chores: Chore[];
};

export type HomeProject = {
  project: Project;
  due: string | null;
};

export type HomeQueue = {
  queue: string;
  isNeeded: boolean;
  count: number;
  othersCount: number;
  items: HomeProject[];
};

export type HomeStatistics = {
  projectCount?: number;
  projectPrice?: string;
  projectPriceWan?: string;
  quotingCount?: number;
  quotedCount?: number;
  questionCount?: number;
  todoCount?: number;
  inviteCount?: number;
  enterCount?: number;
  endCount?: number;
  bidCount?: number;
};

export type IdentityChange = {
  /** 公司 */
  deptId?: number | null;
  /** 登录密码 */
  password: string;
};

export type ImportSummary = {
  added: number;
  changed: number;
  unchanged: number;
  removedLines: number;
  rows: RowChange[];
  notes: string[];
  digest: string;
};

export type InboxItem = {
  id: number;
  title: string;
  content: string;
  categoryName: string | null;
  link: string | null;
  releaseTime: string;
  status: number;
};

export type InstanceDiagram = {
  xml: string | null;
  passed: string[];
  current: string | null;
  stopped: string | null;
};

export type JobStarted = {
  job: JobStatus;
};

export type JobStatus = {
  id: number;
  title: string;
  call: string;
  state: "queued" | "running" | "done" | "failed";
  stage: string | null;
  done: number;
  total: number;
  message: string | null;
  result: unknown;
  fileName: string | null;
  createTime: string;
};

/** Each node has a switch, and either a range to choose from or what a failure costs. */
export type KeyNodes = {
  /** 关键节点权重 */
  weightedValue?: string;
  /** 启用 */
  supplierResponseTimeKey?: boolean;
  /** 分值 */
  supplierResponseTimeValue?: number;
  /** 启用 */
  qualityOfTenderDocumentsKey?: boolean;
  /** 分值 */
  qualityOfTenderDocumentsMinValue?: number;
  /** 分值 */
  qualityOfTenderDocumentsMaxValue?: number;
  /** 启用 */
  signatureResponseTimeKey?: boolean;
  /** 分值 */
  signatureResponseTimeValue?: number;
  /** 启用 */
  goodsIsArriveOnTimeKey?: boolean;
  /** 分值 */
  goodsIsArriveOnTimeValue?: number;
  /** 启用 */
  qualityOfGoodsKey?: boolean;
  /** 分值 */
  qualityOfGoodsMinValue?: number;
  /** 分值 */
  qualityOfGoodsMaxValue?: number;
  /** 启用 */
  isRefuseConfirmedSupplierKey?: boolean;
  /** 分值 */
  isRefuseConfirmedSupplierValue?: number;
};

export type KindOfContract = {
  fileTplType: number;
  terms: string[];
  required: { [key: string]: string };
};

export type LengthRange = {
  least: number;
  most: number;
};

export type Level = {
  id: number;
  name: string;
  color: string;
  minValue: number;
  maxValue: number;
};

export type LevelForm = {
  /** 等级 */
  id?: number | null;
  /** 等级名称 */
  name: string;
  /** 等级颜色 */
  color?: string | null;
  /** 最低分 */
  minValue: number;
  /** 最高分 */
  maxValue: number;
};

export type LicenceState = {
  isRequired: boolean;
  isLicensed: boolean;
  reason: string | null;
  lastDay: string | null;
};

export type LicenceSubmission = {
  /** 系统授权码 */
  authorizeData: string;
};

export type LicensedMachine = {
  mac: string | null;
};

export type LineContext = {
  productId: number;
  past: PastPrice[];
  annual: AnnualPrice | null;
  slips: Slip[];
};

export type LineForBuyer = {
  /** 请购物料 */
  smId: number;
  /** 采购员 */
  buyerId: number;
};

export type LineGroup = {
  productIds: number[];
};

export type LineToReopen = {
  productId: number;
  smNum: string;
};

export type LinesForBuyers = {
  purchaseMaterialVOList: LineForBuyer[];
};

export type LinesMeta = {
  wire: string;
  isEdited: boolean;
  most: number;
  meta: ResourceMeta;
};

export type LinesWithReason = {
  /** 数据 */
  ids: number[];
  /** 原因 */
  reason?: string | null;
};

export type MailAccount = {
  id: number;
  /** 状态 */
  status: 1 | 2;
  statusName: string | null;
  /** 备注 */
  remark: string | null;
  /** 配置名称 */
  name: string;
  /** SMTP 服务器 */
  host: string;
  /** 端口 */
  port: number;
  /** 加密方式 */
  encryption: "tls" | "starttls" | "none";
  encryptionName: string | null;
  /** 登录账号 */
  username: string | null;
  /** 发件地址 */
  sender: string;
  /** 发件人名称 */
  senderName: string | null;
  /** 本系统网址 */
  siteUrl: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  version: number;
  actions: string[];
};

export type MailAccountForm = {
  id?: number | null;
  version?: number | null;
  /** 配置名称 */
  name?: string;
  /** SMTP 服务器 */
  host?: string;
  /** 端口 */
  port?: number;
  /** 加密方式 */
  encryption?: "tls" | "starttls" | "none";
  /** 登录账号 */
  username?: string | null;
  /** 密码或授权码 */
  password?: string | null;
  /** 发件地址 */
  sender?: string;
  /** 发件人名称 */
  senderName?: string | null;
  /** 本系统网址 */
  siteUrl?: string | null;
  /** 备注 */
  remark?: string | null;
};

export type MarkRow = {
  evaluateId: number | null;
  key: string | null;
  title: string;
  info: string;
  remark: string | null;
  minValue: string;
  maxValue: string;
  evaluatePrice: string | null;
  isKnown: boolean;
  projectId: number;
  supplierId: number;
};

export type Match = "matches" | "differs" | "noReceipt";

export type MaterialCategory = {
  id: number;
  /** 分类名称 */
  name: string;
  /** 分类编码 */
  code: string;
  /** 上级分类 */
  parentId: number | null;
  parentName: string | null;
  /** 排序 */
  sort: number;
  /** 采购员 */
  buyerIds: number[] | null;
  buyerNames: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  version: number;
  actions: string[];
  children?: unknown[] | null;
};

export type MaterialCategoryForm = {
  id?: number | null;
  version?: number | null;
  /** 分类名称 */
  name?: string;
  /** 分类编码 */
  code?: string;
  /** 上级分类 */
  parentId?: number | null;
  /** 排序 */
  sort?: number;
  /** 采购员 */
  buyerIds?: number[] | null;
};

export type Menu = {
  id: number;
  /** 菜单名称 */
  name: string;
  /** 菜单编号 */
  code: string;
  /** 上级菜单 */
  parentId: number | null;
  parentName: string | null;
  /** 路由地址 */
  path: string | null;
  /** 菜单图标 */
  source: string | null;
  /** 菜单类型 */
  category: 1 | 2;
  categoryName: string | null;
  /** 适用对象 */
  audience: "staff" | "outside" | "everyone" | "platform" | null;
  audienceName: string | null;
  /** 菜单排序 */
  sort: number;
  /** 菜单别名 */
  alias: string | null;
  /** 按钮位置 */
  action: 0 | 1 | 2 | null;
  actionName: string | null;
  /** 打开方式 */
  isOpen: 0 | 1 | null;
  isOpenName: string | null;
  /** 备注 */
  remark: string | null;
  /** 内置 */
  isBuiltIn: boolean | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 有下级 */
  hasChildren: boolean | null;
  version: number;
  actions: string[];
  children?: unknown[] | null;
};

export type MenuForm = {
  id?: number | null;
  version?: number | null;
  /** 菜单名称 */
  name?: string;
  /** 上级菜单 */
  parentId?: number | null;
  /** 菜单类型 */
  category?: 1 | 2;
  /** 路由地址 */
  path?: string | null;
  /** 菜单图标 */
  source?: string | null;
  /** 菜单编号 */
  code?: string;
  /** 菜单别名 */
  alias?: string | null;
  /** 适用对象 */
  audience?: "staff" | "outside" | "everyone" | "platform" | null;
  /** 打开方式 */
  isOpen?: 0 | 1 | null;
  /** 按钮位置 */
  action?: 0 | 1 | 2 | null;
  /** 菜单排序 */
  sort?: number;
  /** 备注 */
  remark?: string | null;
};

export type MenuNode = {
  id: number;
  code: string;
  name: string;
  path: string | null;
  source: string | null;
  isOpen: number;
  children: MenuNode[];
};

export type ModelDeployment = {
  /** 流程类型 */
  category: "flow_2" | "flow_3" | "flow_4" | "flow_5" | "flow_6";
  /** 流程模式 */
  flowMode?: number | null;
  /** 所属租户 */
  tenantIds?: string[] | null;
  /** 所属租户 */
  tenantId?: string[] | null;
  /** 流程模型 */
  modelId: number;
};

export type ModelDiagram = {
  xml: string;
  version: number;
};

export type NewColleague = {
  /** 登录账号 */
  account?: string;
  /** 姓名 */
  realName?: string;
  /** 联系方式 */
  phone?: string;
  /** 邮箱 */
  email?: string;
  /** 启用 */
  isActive?: boolean | null;
  /** 所属角色 */
  roleId?: number[];
};

/** One of the two prices: before tax, or with it. */
export type NewPrice = {
  /** 项目 */
  projectId: number;
  /** 供应商 */
  supplierId: number;
  /** 物料 */
  productId: number;
  /** 产品报价 */
  finalPrice?: string | null;
  /** 产品报价 */
  finalTaxPrice?: string | null;
  /** 发票税率 */
  finalTaxRate?: string | null;
  /** 备注 */
  note: string;
};

export type NewQuestion = {
  /** 供应商 */
  supplierId?: number | null;
  /** 供应商 */
  answerId?: number | null;
  /** 质疑类型 */
  questionType?: number;
  /** 质疑项目 */
  businessId?: number;
  /** 质疑标题 */
  questionTitle?: string;
  /** 有效时间 */
  validityTime?: string;
  /** 质疑内容 */
  questionContent?: string;
};

export type NoticeDraft = {
  title: string;
  content: string;
};

export type NoticeInfo = {
  project: Project;
  noticeId: number | null;
  draft: NoticeDraft;
};

export type ObjectStore = {
  id: number;
  /** 分类 */
  category: number;
  categoryName: string | null;
  /** 资源编号 */
  ossCode: string;
  /** 资源地址 */
  endpoint: string;
  /** 空间名 */
  bucketName: string;
  /** 访问密钥 ID */
  accessKey: string;
  /** 应用 ID */
  appId: string | null;
  /** 地域简称 */
  region: string | null;
  /** 状态 */
  status: 1 | 2;
  statusName: string | null;
  /** 备注 */
  remark: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 文件数 */
  fileCount: number;
  version: number;
  actions: string[];
};

export type ObjectStoreForm = {
  id?: number | null;
  version?: number | null;
  /** 分类 */
  category?: number;
  /** 资源编号 */
  ossCode?: string;
  /** 资源地址 */
  endpoint?: string;
  /** 空间名 */
  bucketName?: string;
  /** 访问密钥 ID */
  accessKey?: string;
  /** 访问密钥 */
  secretKey?: string;
  /** 应用 ID */
  appId?: string | null;
  /** 地域简称 */
  region?: string | null;
  /** 备注 */
  remark?: string | null;
};

export type OpenLine = {
  productId: number;
  openNum: string;
  lowestSupplierIds: number[];
  lowestRateSupplierIds: number[];
};

export type OpenedEntry = {
  supplierId: number;
  supplierName: string;
  revision: number;
  arrivalTime: string;
  isWithdrawal: boolean;
  digest: string | null;
  receipt: Match;
};

export type Opening = {
  quotedType: number;
  openTime: string;
  bids: OpenedEntry[];
};

export type Option = {
  value: number | string;
  label: string;
  disabled?: boolean;
};

export type OrderLine = {
  id: number;
  /** 物料编码 */
  smCode: string | null;
  /** 物料名称 */
  smName: string;
  /** 规格 */
  smSpec: string | null;
  /** 型号 */
  smModel: string | null;
  /** 单位 */
  smUnit: string;
  /** 税率 */
  taxRate: string;
  /** 请购物料 */
  smId: number | null;
  sourceName: string | null;
  /** 请购单号 */
  srpCode: string | null;
  /** 库存组织 */
  inventoryOrg: string | null;
  /** 数量 */
  num: string;
  /** 已退回数量 */
  returnedNum: string;
  /** 不含税金额 */
  total: string;
  /** 成本金额 */
  costAmount: string;
  /** 税额 */
  taxAccrued: string;
  /** 价税合计 */
  taxTotalPrice: string;
  /** 不含税单价 */
  noTaxUnitPrice: string;
  /** 含税单价 */
  taxUnitPrice: string;
  /** 退回审核中 */
  returningNum: string | null;
  acceptState: number;
  srpId: number | null;
};

/** Names an award by its `id`, or by `productId` or `smId`, with `supplierId` if the line was split. */
export type OrderPart = {
  /** 下单数量 */
  num?: string | null;
  /** 可下单数量 */
  leftNum?: string | null;
  /** 中标明细 */
  id?: number | null;
  /** 物料 */
  productId?: number | null;
  /** 请购物料 */
  smId?: number | null;
  /** 供应商 */
  supplierId?: number | null;
};

export type OrderRequest = {
  /** 项目 */
  projectId: number;
  purchaseMaterialVOList?: OrderPart[] | null;
};

/** With `id`, changes the delivery time, address and note. Without, makes one order of `orderType` 2 or 3. */
export type OrderSubmission = {
  purchaseMaterialVOList?: DirectPart[] | null;
  /** 推送到 ERP */
  isPush?: boolean | null;
  /** 送货时间 */
  deliveryTime?: string | null;
  /** 收货地址 */
  address?: string | null;
  /** 备注 */
  note?: string | null;
  /** 采购订单 */
  id?: number | null;
  /** 版本 */
  version?: number | null;
  /** 订单类型 */
  orderType?: number | null;
};

export type OrderableLine = {
  productId: number;
  smCode: string | null;
  smName: string;
  smSpec: string | null;
  smModel: string | null;
  smUnit: string;
  smNum: string;
  isFailed: boolean;
  quoted: string;
  invoiceQuoted: string;
  invoiceRate: string;
  includesTax: boolean;
  totalQuoted: string;
  taxAmount: string;
  invoiceTotalQuoted: string;
  id: number;
  determineAmount: string;
  status: AwardStatus;
  statusName: string;
  supplierId: number;
  supplierName: string;
  note: string | null;
  smId: number | null;
  orderedNum: string;
  leftNum: string;
  freshNum: string;
  returnedNum: string;
  isGenerate: number;
};

export type Organisation = {
  id: number;
  /** 机构名称 */
  deptName: string;
  /** 上级机构 */
  parentId: number | null;
  parentName: string | null;
  /** 机构类型 */
  deptCategory: number | null;
  deptCategoryName: string | null;
  /** 公司法人 */
  legalPerson: string | null;
  /** 法人联系方式 */
  legalPersonTel: string | null;
  /** 联系人 */
  contactPerson: string | null;
  /** 联系方式 */
  contactTel: string | null;
  /** 银行账户 */
  bankAccount: string | null;
  /** 开户银行 */
  openingBank: string | null;
  /** 统一社会信用代码 */
  orgCreditCode: string | null;
  /** 经营范围 */
  businessScope: string | null;
  /** 主营产品 */
  businessProducts: string | null;
  /** 附件 */
  enclosure: { id: number; link: string; originalName: string }[] | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 有下级 */
  hasChildren: boolean | null;
  version: number;
  actions: string[];
  children?: unknown[] | null;
};

export type OrganisationForm = {
  id?: number | null;
  version?: number | null;
  /** 机构名称 */
  deptName?: string;
  /** 上级机构 */
  parentId?: number | null;
  /** 机构类型 */
  deptCategory?: number | null;
  /** 联系人 */
  contactPerson?: string | null;
  /** 联系方式 */
  contactTel?: string | null;
  /** 统一社会信用代码 */
  orgCreditCode?: string | null;
  /** 公司法人 */
  legalPerson?: string | null;
  /** 法人联系方式 */
  legalPersonTel?: string | null;
  /** 开户银行 */
  openingBank?: string | null;
  /** 银行账户 */
  bankAccount?: string | null;
  /** 经营范围 */
  businessScope?: string | null;
  /** 主营产品 */
  businessProducts?: string | null;
  /** 附件 */
  enclosure?: { id: number; link: string; originalName: string }[] | null;
};

export type OwnBlacklisting = {
  isBlack: boolean;
};

export type OwnCompany = {
  record: Supplier;
  version: number;
  fields: FieldMeta[];
};

/** As in the comparison, a failed line counts towards no total. */
export type OwnQuote = {
  totalQuoted: string;
  taxAmount: string;
  invoiceTotalQuoted: string;
  projectId: number;
  quotedType: number;
  revision: number;
  quoteTime: string | null;
  isHidden: boolean;
  productSupplierQuotedList: OwnQuoteLine[];
  enclosure: Upload[];
};

/** Its figures are the supplier's own, whatever the buyer has changed. */
export type OwnQuoteLine = {
  productId: number;
  smCode: string | null;
  smName: string;
  smSpec: string | null;
  smModel: string | null;
  smUnit: string;
  smNum: string;
  isFailed: boolean;
  quoted: string;
  invoiceQuoted: string;
  invoiceRate: string;
  includesTax: boolean;
  totalQuoted: string;
  taxAmount: string;
  invoiceTotalQuoted: string;
  note: string | null;
  supplierSamplePhoto: Upload[];
  isRequoted: boolean;
  firstQuoted: string | null;
  firstInvoiceQuoted: string | null;
  change: Change | null;
};

export type OwnSocialLink = {
  id: number;
  /** 登录平台 */
  source: "github" | "gitee" | "wechat_open" | "qq";
  nickname: string | null;
  createTime: string;
  isLive: boolean;
  isOffered: boolean;
};

export type OwnSocialLinks = {
  offered: ("github" | "gitee" | "wechat_open" | "qq")[];
  links: OwnSocialLink[];
};

export type Parameter = {
  id: number;
  /** 参数名称 */
  paramName: string;
  /** 参数键名 */
  paramKey: string;
  /** 参数键值 */
  paramValue: string;
  /** 公开 */
  isPublic: boolean | null;
  /** 备注 */
  remark: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 内置 */
  isBuiltIn: boolean | null;
  /** 默认值 */
  defaultValue: string | null;
  /** 说明 */
  hint: string | null;
  choices: Option[] | null;
  version: number;
  actions: string[];
};

export type ParameterForm = {
  id?: number | null;
  version?: number | null;
  /** 参数名称 */
  paramName?: string;
  /** 参数键名 */
  paramKey?: string;
  /** 参数键值 */
  paramValue?: string;
  /** 公开 */
  isPublic?: boolean | null;
  /** 备注 */
  remark?: string | null;
};

export type Participation = {
  id: number;
  /** 供应商 */
  supplierId: number;
  supplierName: string | null;
  /** 受邀 */
  isInvited: boolean | null;
  /** 邀请时间 */
  inviteTime: string | null;
  /** 响应期限 */
  responseDue: string | null;
  /** 曾超时响应 */
  wasLate: boolean | null;
  /** 响应时间 */
  respondTime: string | null;
  /** 报价时间 */
  quoteTime: string | null;
  /** 二次报价时间 */
  secondQuoteTime: string | null;
  /** 中标确认 */
  outcome: "pending" | "accepted" | "rejected" | "withdrawn" | null;
  outcomeName: string | null;
  /** 拒绝后又接受 */
  hasChangedMind: boolean | null;
  /** 响应状态 */
  responseStatus: "NOT" | "NOTENTER" | "ACCEPT" | "TIMEOUT" | "REJECT";
  responseStatusName: string | null;
};

export type PasswordChange = {
  /** 原密码 */
  oldPassword: string;
  /** 新密码 */
  newPassword: string;
  /** 确认密码 */
  newPassword1: string;
};

export type PastMark = {
  id: number;
  projectId: number;
  projectName: string | null;
  supplierId: number;
  name: string | null;
  evaluatePrice: string;
  maxValue: string;
  realName: string | null;
  createTime: string | null;
};

export type PastPrice = {
  price: string;
  time: string;
  supplierName: string | null;
  spoCode: string | null;
};

export type Payment = {
  field: string;
  amount: string;
  capitalized: string;
};

export type Payments = {
  taxTotalCapitalized: string;
  payments: Payment[];
  problem: string | null;
};

export type PhoneCodeAsked = {
  resendSeconds: number;
};

export type PhoneCodeRequest = {
  /** 租户ID */
  tenantId?: string | null;
  /** 手机号 */
  phone: string;
};

export type PhoneConfirmation = {
  /** 联系方式 */
  phone: string;
  /** 密码 */
  password: string;
};

export type PinnedChoice = {
  /** 物料 */
  productId: number;
  /** 供应商 */
  supplierId: number;
};

export type Post = {
  id: number;
  /** 岗位类型 */
  category: number;
  categoryName: string | null;
  /** 岗位编号 */
  postCode: string;
  /** 岗位名称 */
  postName: string;
  /** 岗位排序 */
  sort: number;
  /** 岗位描述 */
  remark: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  version: number;
  actions: string[];
};

export type PostForm = {
  id?: number | null;
  version?: number | null;
  /** 岗位类型 */
  category?: number;
  /** 岗位编号 */
  postCode?: string;
  /** 岗位名称 */
  postName?: string;
  /** 岗位排序 */
  sort?: number;
  /** 岗位描述 */
  remark?: string | null;
};

export type PreviewColumn = {
  table: string;
  column: string;
  change: "added" | "changed" | "dropped";
  detail: string;
};

export type PreviewFile = {
  path: string;
  status: "added" | "changed" | "unchanged" | "removed" | "kept" | "edited";
  isYours: boolean;
  before: string | null;
  after: string | null;
};

export type PriceContext = {
  isRate: number;
  lines: LineContext[];
  lowestAgainstLast: Saving | null;
  awardedAgainstLast: Saving | null;
  betweenRounds: Saving | null;
};

export type Product = {
  id: number;
  /** 产品名称 */
  name: string;
  /** 产品编号 */
  code: string;
  /** 产品规格 */
  spec: string;
  /** 产品单位 */
  unit: string;
  /** 产品类别 */
  type: number;
  typeName: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  version: number;
  actions: string[];
};

export type ProductForm = {
  id?: number | null;
  version?: number | null;
  /** 产品名称 */
  name?: string;
  /** 产品编号 */
  code?: string;
  /** 产品规格 */
  spec?: string;
  /** 产品单位 */
  unit?: string;
  /** 产品类别 */
  type?: number;
};

export type ProductType = {
  id: number;
  /** 类别名称 */
  name: string;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 产品数量 */
  count: number;
  version: number;
  actions: string[];
};

export type ProductTypeForm = {
  id?: number | null;
  version?: number | null;
  /** 类别名称 */
  name?: string;
};

/** What the personal page needs beside `blade-user/info`. */
export type Profile = {
  fields: FieldMeta[];
  deptNames: string[];
  postNames: string[];
  isPhoneConfirmed: boolean;
};

export type ProfileForm = {
  realName?: string;
  name?: string;
  phone?: string;
  email?: string;
  avatar?: { id: number; link: string; originalName: string }[];
};

export type Project = {
  id: number;
  /** 项目编号 */
  projectCode: string | null;
  /** 项目名称 */
  name: string;
  /** 项目类别 */
  projectType: number;
  projectTypeName: string | null;
  /** 采购方式 */
  procurementType: number;
  procurementTypeName: string | null;
  /** 发票类型 */
  invoiceType: number;
  invoiceTypeName: string | null;
  /** 报价截止时间 */
  expirationTime: string;
  /** 送货时间 */
  deliveryTime: string;
  /** 收货地址 */
  address: string;
  /** 供应商响应时限 */
  supplierResponseTime: number | null;
  supplierResponseTimeName: string | null;
  /** 依法招标 */
  isStatutory: boolean | null;
  /** 资质要求 */
  certification: string | null;
  /** 发布内容 */
  content: string | null;
  /** 附件 */
  enclosure: { id: number; link: string; originalName: string }[] | null;
  /** 发布时间 */
  publishTime: string | null;
  /** 开标时间 */
  openTime: string | null;
  /** 二次报价开始时间 */
  secondStartTime: string | null;
  /** 二次报价截止时间 */
  secondEndTime: string | null;
  /** 二次开标时间 */
  secondOpenTime: string | null;
  /** 结束时间 */
  endTime: string | null;
  /** 流标原因 */
  endReason: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  projectInvoiceRateList: AllowedRate[];
  /** 状态 */
  stage: "draft" | "publish_review" | "publish_rejected" | "quoting" | "opened" | "requoting" | "award_review" | "award_rejected" | "awaiting_acceptance" | "reselecting" | "ended" | "failed";
  stageName: string | null;
  /** 发布状态 */
  status: 1 | 2 | 3 | 4 | null;
  statusName: string | null;
  /** 进行状态 */
  projectUnderWayStatus: 1 | 2 | 3 | 4 | 5 | 6 | 7 | null;
  projectUnderWayStatusName: string | null;
  /** 结束状态 */
  endStatus: 1 | 2 | null;
  endStatusName: string | null;
  /** 供应商数 */
  supplierCount: number;
  /** 已报价 */
  quotedCount: number;
  /** 可中标的报价企业 */
  contenderCount: number;
  /** 报价不足3家 */
  hasFewBidders: boolean | null;
  /** 已二次报价 */
  secondQuotedCount: number;
  /** 二次询价 */
  secondQuotedStatus: number;
  /** 定标状态 */
  isConfirm: 0 | 1 | 2 | 3 | 4 | null;
  isConfirmName: string | null;
  /** 全部接受 */
  isAcceptFull: number;
  /** 重开自 */
  reopenedFromId: number | null;
  /** 重开为 */
  reopenedAsId: number | null;
  /** 待接受 */
  pendingCount: number;
  /** 响应状态 */
  responseStatus: "NOT" | "NOTENTER" | "ACCEPT" | "TIMEOUT" | "REJECT" | null;
  responseStatusName: string | null;
  /** 项目状态 */
  supplierUnderWayStatus: 1 | 2 | 3 | null;
  supplierUnderWayStatusName: string | null;
  /** 结果 */
  supplierEndStatus: 1 | 2 | 3 | null;
  supplierEndStatusName: string | null;
  /** 是否接受 */
  isAccept: 0 | 1 | 2 | 3 | null;
  isAcceptName: string | null;
  /** 剩余响应时间（秒） */
  surplusResponseTime: number | null;
  /** 响应期限 */
  responseDue: string | null;
  /** 中标确认 */
  outcome: "pending" | "accepted" | "rejected" | "withdrawn" | null;
  outcomeName: string | null;
  /** 待下单明细 */
  unPushCount: number;
  productList: ProjectLine[];
  projectSupplierList: Participation[];
  version: number;
  actions: string[];
};

export type ProjectChange = {
  id: number;
  /** 项目 */
  projectId: number;
  projectName: string | null;
  /** 变更标题 */
  changeTitle: string;
  /** 变更说明 */
  changeContent: string | null;
  /** 变更后的附件 */
  changedEnclosure: { id: number; link: string; originalName: string }[] | null;
  /** 发布时间 */
  publishTime: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 状态 */
  status: 1 | 2 | 4 | 5 | 6;
  statusName: string | null;
  differences: FieldChange[];
  proposal: { [key: string]: unknown };
  version: number;
  actions: string[];
};

export type ProjectDraft = {
  id?: number | null;
  version?: number | null;
  /** 项目名称 */
  name?: string;
  /** 项目类别 */
  projectType?: number;
  /** 采购方式 */
  procurementType?: number;
  /** 发票类型 */
  invoiceType?: number;
  /** 报价截止时间 */
  expirationTime?: string;
  /** 送货时间 */
  deliveryTime?: string;
  /** 供应商响应时限 */
  supplierResponseTime?: number | null;
  /** 依法招标 */
  isStatutory?: boolean | null;
  /** 收货地址 */
  address?: string;
  /** 资质要求 */
  certification?: string | null;
  /** 发布内容 */
  content?: string | null;
  /** 附件 */
  enclosure?: { id: number; link: string; originalName: string }[] | null;
  status?: 1 | 2;
  isReopen?: boolean;
  productList?: { smId?: number; id?: number | null; version?: number | null; smCode?: string | null; smName?: string; smSpec?: string | null; smModel?: string | null; smUnit?: string; smNum?: string; remark?: string | null; buyerNote?: string | null; samplePhoto?: { id: number; link: string; originalName: string }[] | null }[];
  projectSupplierList?: { supplierId?: number }[];
  projectInvoiceRateList?: { invoiceRate?: string }[];
};

export type ProjectEvent = {
  position: number;
  action: string;
  label: string;
  actorName: string | null;
  supplierName: string | null;
  note: string | null;
  time: string;
  hash: string;
};

export type ProjectEvents = {
  records: ProjectEvent[];
  isIntact: boolean;
};

export type ProjectLine = {
  id: number;
  /** 物料编码 */
  smCode: string | null;
  /** 物料名称 */
  smName: string;
  /** 规格 */
  smSpec: string | null;
  /** 型号 */
  smModel: string | null;
  /** 单位 */
  smUnit: string;
  /** 数量 */
  smNum: string;
  /** 备注 */
  remark: string | null;
  /** 采购员备注 */
  buyerNote: string | null;
  /** 样品照片 */
  samplePhoto: { id: number; link: string; originalName: string }[] | null;
  /** 已流标 */
  isFailed: boolean | null;
  /** 流标原因 */
  failReason: string | null;
  /** 请购物料 */
  smId: number | null;
  sourceName: string | null;
  /** 请购单号 */
  srpCode: string | null;
  /** 请购备注 */
  reqNote: string | null;
  /** 需求部门 */
  demandDepartment: string | null;
  /** 库存组织 */
  inventoryOrg: string | null;
  /** 物料管理模式 */
  materialManagementModel: string | null;
};

export type ProjectProof = {
  key: string;
  openings: Opening[];
  faults: string[];
};

export type PurchaseOrder = {
  id: number;
  /** 订单编号 */
  spoCode: string;
  /** 订单类型 */
  orderType: 1 | 2 | 3;
  orderTypeName: string | null;
  /** 询价项目 */
  projectId: number | null;
  projectName: string | null;
  /** 合同编号 */
  sacId: number | null;
  sacCode: string | null;
  /** 供应商 */
  supplierId: number;
  supplierName: string | null;
  /** 采购员 */
  buyerId: number | null;
  buyerName: string | null;
  /** 采购组织 */
  purchasdOrg: number | null;
  purchasdOrgName: string | null;
  /** 采购类型 */
  purOrderType: number;
  purOrderTypeName: string | null;
  /** 物料管理模式 */
  materialManagementModel: string | null;
  /** 订单日期 */
  orderDate: string;
  /** 送货时间 */
  deliveryTime: string | null;
  /** 收货地址 */
  address: string | null;
  /** 不含税金额 */
  total: string;
  /** 税额 */
  taxAmount: string;
  /** 价税合计 */
  taxTotalPrice: string;
  /** 备注 */
  note: string | null;
  /** 推送状态 */
  pushStatus: 0 | 1 | 2 | 3;
  pushStatusName: string | null;
  /** 推送失败原因 */
  pushError: string | null;
  /** 推送时间 */
  pushTime: string | null;
  /** ERP 订单号 */
  erpCode: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  spoId: number;
  /** 请购单号 */
  srpCode: string | null;
  /** 物料编码 */
  smCode: string | null;
  /** 物料名称 */
  smName: string | null;
  /** 已退回金额 */
  returnedTotalPrice: string;
  /** 合同名称 */
  sacName: string | null;
  contractState: number | null;
  /** 合同开始日期 */
  startDate: string | null;
  purchaseMaterialVOList: OrderLine[];
  version: number;
  actions: string[];
};

export type Question = {
  id: number;
  /** 质疑类型 */
  questionType: number;
  questionTypeName: string | null;
  /** 质疑标题 */
  questionTitle: string;
  /** 质疑项目 */
  businessId: number;
  businessName: string | null;
  /** 供应商 */
  supplierId: number;
  questionName: string | null;
  /** 有效时间 */
  validityTime: string;
  /** 质疑内容 */
  questionContent: string;
  /** 质疑查阅 */
  status: 1 | 2;
  statusName: string | null;
  /** 答疑内容 */
  answerContent: string | null;
  /** 答疑时间 */
  answerTime: string | null;
  /** 答疑人 */
  answerUserId: number | null;
  answerUserName: string | null;
  /** 答疑查阅 */
  answerStatus: 1 | 2 | null;
  answerStatusName: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 提出方 */
  type: 1 | 2;
  typeName: string | null;
  /** 状态 */
  standing: "awaited" | "answered" | "expired";
  standingName: string | null;
  /** 答疑供应商 */
  answerId: number | null;
  /** 答疑方 */
  answerName: string;
  /** 版本 */
  revision: number;
  version: number;
  actions: string[];
};

export type QuestionUpdate = {
  /** 数据 */
  id: number;
  /** 版本 */
  version?: number | null;
  /** 质疑查阅 */
  status?: 1 | 2 | null;
  /** 质疑标题 */
  questionTitle?: string;
  /** 有效时间 */
  validityTime?: string;
  /** 质疑内容 */
  questionContent?: string;
  /** 答疑内容 */
  answerContent?: string | null;
};

export type QuoteHead = {
  /** 项目 */
  projectId: number;
  /** 投标文件 */
  enclosure?: { id: number; link: string; originalName: string }[] | null;
};

export type QuoteReceipt = {
  id: number;
  quotedType: number;
  revision: number;
  arrivalTime: string;
  isWithdrawal: boolean;
  digest: string;
  isReadable: boolean;
  opened: Match | null;
};

export type QuoteReceipts = {
  key: string;
  records: QuoteReceipt[];
};

export type QuoteSubmission = {
  projectSupplier: QuoteHead;
  /** 报价轮次 */
  quotedType?: number | null;
  productSupplierQuotedList?: QuotedLine[] | null;
  clearList?: number[] | null;
  /** 版本 */
  revision?: number | null;
};

export type QuotedLine = {
  /** 物料 */
  productId: number;
  /** 产品报价 */
  quoted?: string | null;
  /** 产品报价 */
  invoiceQuoted?: string | null;
  /** 是否含税 */
  includesTax?: boolean | null;
  /** 发票税率 */
  invoiceRate?: string | null;
  /** 备注 */
  note?: string | null;
  /** 样品照片 */
  supplierSamplePhoto?: { id: number; link: string; originalName: string }[] | null;
};

export type Reassigned = {
  taskCount: number;
  slotCount: number;
};

export type Reassignment = {
  /** 原办理人 */
  fromUserId: number;
  /** 接手人 */
  toUserId: number;
  /** 同时接替审核人 */
  withSlots?: boolean | null;
  /** 说明 */
  comment?: string | null;
};

export type Region = {
  id: number;
  /** 父区划编号 */
  parentCode: string;
  /** 区划编号 */
  code: string;
  /** 区划名称 */
  name: string;
  /** 区划等级 */
  level: number;
  levelName: string | null;
  /** 区划排序 */
  sort: number;
  /** 备注 */
  remark: string | null;
  /** 父区划名称 */
  parentId: number | null;
  parentName: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 区划子编号 */
  subCode: string | null;
  /** 有下级 */
  hasChildren: boolean | null;
  version: number;
  actions: string[];
  children?: unknown[] | null;
};

export type RegionChoice = {
  code: string;
  name: string;
  level: number;
  hasChildren: boolean;
};

export type RegionForm = {
  id?: number | null;
  version?: number | null;
  /** 区划编号 */
  code?: string;
  /** 区划名称 */
  name?: string;
  /** 父区划编号 */
  parentCode?: string;
  /** 区划等级 */
  level?: number;
  /** 区划排序 */
  sort?: number;
  /** 备注 */
  remark?: string | null;
};

export type Registered = {
  id: number;
  status: string;
  account: string;
  userCode: string | null;
  warning: string | null;
};

export type Registration = {
  /** 租户ID */
  tenantId?: string | null;
  /** 链接 */
  code?: string | null;
  /** 企业名称 */
  name?: string;
  /** 统一社会信用代码 */
  orgCreditCode?: string;
  /** 供应商类型 */
  type?: number[];
  /** 联系人 */
  contactPerson?: string;
  /** 联系方式 */
  contactTel?: string;
  /** 公司法人 */
  legalPerson?: string | null;
  /** 法人联系方式 */
  legalPersonTel?: string | null;
  /** 成立日期 */
  establishedTime?: string | null;
  /** 注册资金（万元） */
  registeredCapital?: string | null;
  /** 企业税率（%） */
  taxRate?: string | null;
  /** 纳税人识别号 */
  trNo?: string | null;
  /** 开户银行 */
  openingBank?: string | null;
  /** 银行账户 */
  bankAccount?: string | null;
  /** 地址 */
  address?: string | null;
  /** 邮编 */
  postCode?: string | null;
  /** 传真 */
  fax?: string | null;
  /** 经营范围 */
  businessScope?: string | null;
  /** 主营产品 */
  businessProducts?: string | null;
  /** 业绩说明 */
  performanceDescription?: string | null;
  /** 资质附件 */
  enclosure?: { id: number; link: string; originalName: string }[] | null;
  password?: string;
  confirmPassword?: string;
};

export type RegistrationForm = {
  tenantId: string;
  tenantName: string;
  terms: string;
  fields: FieldMeta[];
  stored: StoredRegistration | null;
};

export type RegistrationSettings = {
  version: number;
  isOpen: boolean;
  terms: string | null;
  isReviewed: boolean;
};

export type RegistrationSettingsForm = {
  /** 版本 */
  version?: number | null;
  /** 开放自助注册 */
  isOpen: boolean;
  /** 注册须知 */
  terms?: string | null;
};

export type Relabelling = {
  /** 所属数据 */
  resource: string;
  /** 字段 */
  field: string;
  /** 字段名称 */
  label?: string | null;
  /** 最大长度 */
  maxLength?: number | null;
};

/** What a new call would start with. */
export type Reopening = {
  name: string;
  productList: LineToReopen[];
  barredSupplierIds: number[];
};

export type ReportChoice = {
  value: number;
  label: string;
};

export type ReportChoices = {
  columns: string[];
  routes: ReportChoice[];
  statuses: ReportChoice[];
  suppliers: ReportChoice[];
  categories: ReportChoice[];
};

export type ReportPage = {
  records: ReportRow[];
  total: number;
  current: number;
  size: number;
  pages: number;
  spent: Spent | null;
};

export type ReportPhoto = {
  id: number;
  link: string;
  originalName: string;
};

/** A column that a data scope hides is left out. */
export type ReportRow = {
  id?: string;
  purchaseDate?: string;
  srpCode?: string | null;
  smCode?: string | null;
  smName?: string;
  smSpec?: string | null;
  smModel?: string | null;
  smUnit?: string;
  smClass?: string | null;
  smNum?: string;
  returnedNum?: string | null;
  route?: number;
  routeName?: string;
  smType?: number;
  inquirySheetState?: number;
  status?: number;
  statusName?: string;
  failBid?: number;
  projectId?: number | null;
  projectName?: string | null;
  endStatus?: number | null;
  winSupplierId?: number | null;
  supplierName?: string | null;
  quoted?: string | null;
  invoiceRate?: string | null;
  invoiceQuoted?: string | null;
  total?: string | null;
  taxTotalPrice?: string | null;
  spoId?: number | null;
  spoCode?: string | null;
  orderDate?: string | null;
  demandDepartment?: string | null;
  inventoryOrg?: string | null;
  buyerName?: string | null;
  buyerNote?: string | null;
  remark?: string | null;
  note?: string | null;
  supplierSamplePhoto?: ReportPhoto[];
};

export type Requisition = {
  id: number;
  /** 请购单号 */
  srpCode: string | null;
  /** 采购组织 */
  purchasingOrgId: number | null;
  purchasingOrgName: string | null;
  /** 库存组织 */
  inventoryOrg: string | null;
  /** 需求部门 */
  deptName: string | null;
  /** 请购类型 */
  purchaseType: number | null;
  purchaseTypeName: string | null;
  /** 请购日期 */
  purchaseDate: string | null;
  /** 单据状态 */
  documentsState: 0 | 1 | 2 | 3 | 4 | 5 | null;
  documentsStateName: string | null;
  /** 计划员 */
  planner: string | null;
  /** 计划部门 */
  planDepart: string | null;
  /** 是否委外 */
  outSource: 0 | 1 | null;
  outSourceName: string | null;
  /** 单据备注 */
  note: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  srpId: number;
  /** 物料项数 */
  purchaseNum: number;
  /** 分配状态 */
  purchaseState: 0 | 2;
  purchaseStateName: string | null;
  /** 来自 ERP */
  isSynced: boolean | null;
  /** 完成状态 */
  finishState: 0 | 2;
  finishStateName: string | null;
  /** 已完成项数 */
  finishedNum: number;
  failBid: number;
  purchaseMaterialVOList: RequisitionLine[];
  version: number;
  actions: string[];
};

export type RequisitionForm = {
  id?: number | null;
  version?: number | null;
  /** 请购单号 */
  srpCode?: string | null;
  /** 请购日期 */
  purchaseDate?: string | null;
  /** 请购类型 */
  purchaseType?: number | null;
  /** 需求部门 */
  deptName?: string | null;
  /** 采购组织 */
  purchasingOrgId?: number | null;
  /** 库存组织 */
  inventoryOrg?: string | null;
  /** 计划员 */
  planner?: string | null;
  /** 计划部门 */
  planDepart?: string | null;
  /** 是否委外 */
  outSource?: 0 | 1 | null;
  /** 单据状态 */
  documentsState?: 0 | 1 | 2 | 3 | 4 | 5 | null;
  /** 单据备注 */
  note?: string | null;
  purchaseMaterialVOList?: RequisitionLineForm[];
};

export type RequisitionLine = {
  id: number;
  /** 物料编码 */
  smCode: string | null;
  /** 物料名称 */
  smName: string;
  /** 规格 */
  smSpec: string | null;
  /** 型号 */
  smModel: string | null;
  /** 单位 */
  smUnit: string;
  /** 请购单号 */
  srpId: number;
  srpCode: string | null;
  /** 请购数量 */
  smNum: string;
  /** 采购员 */
  buyerId: number | null;
  buyerName: string | null;
  /** 物料管理模式 */
  materialManagementModel: string | null;
  /** 请购备注 */
  reqNote: string | null;
  /** 物料分类 */
  smClassId: number | null;
  smClass: string | null;
  /** 接收状态 */
  acceptState: 0 | 2 | -1;
  acceptStateName: string | null;
  /** 处理方式 */
  inquirySheetState: 0 | 2 | -1;
  inquirySheetStateName: string | null;
  /** 原因 */
  reason: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  smId: number;
  /** 待询价数量 */
  availableNum: string;
  selected: number;
  /** 请购日期 */
  purchaseDate: string;
  /** 需求部门 */
  demandDepartment: string | null;
  /** 库存组织 */
  inventoryOrg: string | null;
  /** 采购组织 */
  purchasingOrgName: string | null;
  /** 物料类型 */
  smType: 1 | 2;
  smTypeName: string | null;
  contracts: ContractOffer[];
  /** 状态 */
  status: -2 | -1 | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7;
  statusName: string | null;
  /** 询价中数量 */
  inquiringNum: string;
  /** 待下单数量 */
  awardedNum: string;
  /** 已下单数量 */
  orderedNum: string;
  /** 定标结果 */
  failBid: 0 | 2 | 99;
  failBidName: string | null;
  supplierId: number | null;
  /** 议价供应商 */
  supplierName: string | null;
  /** 含税单价 */
  taxUnitPrice: string | null;
  /** 税率 */
  taxRate: string | null;
  /** 不含税单价 */
  noTaxUnitPrice: string | null;
  /** 价税合计 */
  taxTotalPrice: string | null;
  /** 税额 */
  taxAccrued: string | null;
  /** 成本金额 */
  costAmount: string | null;
  /** 议价备注 */
  buyerNote: string | null;
  version: number;
  actions: string[];
};

export type RequisitionLineForm = {
  id?: number | null;
  version?: number | null;
  /** 请购单号 */
  srpId?: number;
  /** 物料名称 */
  smName?: string;
  /** 物料编码 */
  smCode?: string | null;
  /** 规格 */
  smSpec?: string | null;
  /** 型号 */
  smModel?: string | null;
  /** 单位 */
  smUnit?: string;
  /** 请购数量 */
  smNum?: string;
  /** 物料分类 */
  smClassId?: number | null;
  /** 采购员 */
  buyerId?: number | null;
  /** 物料管理模式 */
  materialManagementModel?: string | null;
  /** 请购备注 */
  reqNote?: string | null;
};

export type ResetPassword = {
  id: number;
  account: string;
  realName: string;
  password: string;
  expireTime: string | null;
};

export type ResourceMeta = {
  code: string;
  title: string;
  path: string | null;
  fields: FieldMeta[];
  columns: string[];
  search: string[];
  form: string[];
  pageSize: number;
  parent: string | null;
  inherited: string[];
  lines: LinesMeta[];
  actions: ActionMeta[];
  canAdd: boolean;
  canRemove: boolean;
  importCall: string | null;
  importOverwrites: boolean | null;
  canExport: boolean;
  hasHistory: boolean;
};

export type Return = {
  id: number;
  /** 订单编号 */
  spoId: number;
  spoCode: string | null;
  /** 物料名称 */
  orderLineId: number;
  smName: string | null;
  /** 标题 */
  name: string;
  /** 申请类型 */
  acceptType: number;
  acceptTypeName: string | null;
  /** 退回数量 */
  num: string;
  /** 不含税金额 */
  total: string;
  /** 价税合计 */
  taxTotalPrice: string;
  /** 退回原因 */
  content: string;
  /** 申请人 */
  buyerId: number;
  buyerName: string | null;
  /** 申请时间 */
  startTime: string;
  /** 审核状态 */
  acceptState: 0 | 1 | -1;
  acceptStateName: string | null;
  /** 审核人 */
  reviewerId: number | null;
  reviewerName: string | null;
  /** 审核时间 */
  reviewTime: string | null;
  /** 审核意见 */
  acceptReason: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  smId: number | null;
  version: number;
  actions: string[];
};

/** Names the line by `orderLineId`, or by `spoId` and `smId`. With `id`, changes a request that is still pending. */
export type ReturnRequest = {
  /** 退回申请 */
  id?: number | null;
  /** 版本 */
  version?: number | null;
  /** 订单明细 */
  orderLineId?: number | null;
  /** 采购订单 */
  spoId?: number | null;
  /** 请购物料 */
  smId?: number | null;
  /** 退回数量 */
  num?: string | null;
  /** 退回原因 */
  content: string;
  /** 标题 */
  name?: string | null;
};

export type ReturnVerdict = {
  /** 退回申请 */
  id: number;
  /** 版本 */
  version?: number | null;
  /** 审核意见 */
  acceptReason?: string | null;
};

export type ReviewProgress = {
  processInstanceId: number;
  businessId: number;
  category: string;
  categoryName: string;
  verifyName: string;
  verifyStatus: Standing;
  verifyStatusName: string;
  processDefinitionName: string | null;
  processDefinitionVersion: number | null;
  startUserId: number | null;
  startUser: string | null;
  startTime: string;
  endTime: string | null;
  stepNames: string[];
  stepsAgreed: number;
  history: HistoryItem[];
  ownTaskId: number | null;
  canWithdraw: boolean;
  isSubjectGone: boolean;
  isSubjectLent: boolean;
  isSubjectInScope: boolean;
};

export type ReviewerChoice = {
  id: number;
  account: string | null;
  realName: string | null;
  deptName: string | null;
  roleName: string | null;
};

export type ReviewerSetting = {
  /** 流程类型 */
  flowCategory: "flow_2" | "flow_3" | "flow_4" | "flow_5" | "flow_6";
  reviewers?: SlotChoice[] | null;
};

export type ReviewerSlot = {
  slot: number;
  name: string;
  users: FlowPerson[];
};

export type Revision = {
  time: string;
  userName: string | null;
  isCreation: boolean;
  changes: FieldChange[];
};

export type RiskSignal = {
  kind: SignalKind;
  title: string;
  supplierIds: number[];
  supplierNames: string[];
  evidence: string;
  article: string | null;
  isStrong: boolean;
};

export type Role = {
  id: number;
  /** 角色名称 */
  roleName: string;
  /** 角色别名 */
  roleAlias: string;
  /** 角色类型 */
  kind: "administrator" | "admin" | "purchaserAdmin" | "purchaserUser" | "purchaser" | "supplierAdmin" | "supplier" | null;
  kindName: string | null;
  /** 角色排序 */
  sort: number;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 用户数 */
  userCount: number;
  version: number;
  actions: string[];
};

export type RoleForm = {
  id?: number | null;
  version?: number | null;
  /** 角色名称 */
  roleName?: string;
  /** 角色别名 */
  roleAlias?: string;
  /** 角色类型 */
  kind?: "administrator" | "admin" | "purchaserAdmin" | "purchaserUser" | "purchaser" | "supplierAdmin" | "supplier" | null;
  /** 角色排序 */
  sort?: number;
};

/** A list that is sent replaces the stored one, and one that is left out is kept. */
export type RoleGranting = {
  /** 角色 */
  roleIds: number[];
  /** 菜单权限 */
  menuIds?: number[] | null;
  /** 数据权限 */
  dataScopeIds?: number[] | null;
  /** 接口权限 */
  apiScopeIds?: number[] | null;
  /** 版本 */
  revision?: string | null;
};

export type RoleNode = {
  id: number;
  title: string;
  kind: string;
  children: RoleNode[];
};

export type RowChange = {
  row: number;
  outcome: "added" | "changed";
  name: string;
  changes: CellChange[];
};

export type Rule = "maxSuppliers" | "maxShare" | "minOrderValue" | "minLevelId" | "together" | "pinned" | "excluded";

export type RuleCost = {
  rule: Rule;
  text: string;
  extra: string | null;
  isExact: boolean;
};

/** Over the lines that have both prices. Negative: dearer now. */
export type Saving = {
  lineCount: number;
  before: string;
  now: string;
  saving: string;
};

export type ScenarioChoice = {
  productId: number;
  supplierId: number;
  determineAmount: string;
  note: string;
};

export type ScenarioShare = {
  supplierId: number;
  supplierName: string;
  lineCount: number;
  amount: string;
  share: string;
};

export type ScopeNode = {
  id: number;
  title: string;
  group: string;
  summary: string;
};

export type ScopedField = {
  wire: string;
  label: string;
  widget: string;
  labelWire: string | null;
  required: boolean;
  sortable: boolean;
  multiple: boolean;
  multiline: boolean;
  help: string | null;
  isAdded: boolean;
  initial: unknown;
  rules: FormRule[];
  options: Option[] | null;
  upload: UploadRule | null;
  name: string;
  isComparable: boolean;
  refersTo: "user" | "organisation" | null;
};

export type ScopedPart = {
  wire: string;
  label: string;
};

export type ScopedResource = {
  code: string;
  title: string;
  viewKeys: string[];
};

export type ScopedShape = {
  fields: ScopedField[];
  lines: ScopedPart[];
  isItself: "user" | "organisation" | null;
};

export type ScoreChange = {
  createTime: string;
  evalTotalSorce: string;
  formerEvalScore: string;
  evalScore: string;
  formerLevelName: string | null;
  supplierLevelName: string | null;
  projectId: number | null;
  projectName: string | null;
  realName: string | null;
  reasons: string[];
};

export type ScoringForm = {
  /** 版本 */
  version?: number | null;
  supplierLevelList?: LevelForm[] | null;
  checkKeyNodes?: KeyNodes;
};

export type ScoringSettings = {
  version: number;
  supplierLevelList: Level[];
  checkKeyNodes: KeyNodes;
  initialScore: string;
};

export type SealAndCertificate = {
  deptId: number | null;
  name: string;
  seal: string;
  isSealDrawn: boolean;
  certificate: SigningCertificate | null;
};

export type SealHolder = {
  deptId: number | null;
  name: string;
};

export type SecondRound = {
  /** 项目 */
  id: number;
  /** 询价开始时间 */
  secondStartTime: string;
  /** 询价结束时间 */
  secondEndTime: string;
};

export type SessionRequest = {
  /** 租户ID */
  tenantId?: string | null;
  /** 用户名 */
  username: string;
  /** 密码 */
  password: string;
  /** 验证码 */
  key?: string | null;
  /** 验证码 */
  code?: string | null;
};

export type SheetLine = {
  smCode?: string | null;
  smName?: string;
  smSpec?: string | null;
  smModel?: string | null;
  smUnit?: string;
  smNum?: string;
  remark?: string | null;
  buyerNote?: string | null;
};

export type SheetLines = {
  productList: SheetLine[];
  notes: string[];
};

export type SheetPrice = {
  productId: number;
  price: string | null;
  includesTax: boolean;
  invoiceRate: string | null;
  note: string;
};

export type SheetPrices = {
  lines: SheetPrice[];
  notes: string[];
};

export type SignInOptions = {
  captchaRequired: boolean;
  isDemo: boolean;
  isSignedIn: boolean;
  lockedFor: string | null;
};

export type SignInWays = {
  phone: boolean;
  social: ("github" | "gitee" | "wechat_open" | "qq")[];
  serverTime: string;
};

export type SignalKind = "legalPerson" | "phone" | "bankAccount" | "address" | "networkAddress" | "sameFile" | "sameAuthor" | "equalPrices" | "priceRatio" | "priceDifference" | "rotation" | "unreadFiles";

export type SignatureRequest = {
  /** 合同 */
  id: number;
  /** 文件版本 */
  copyId: number;
  /** 签章页码 */
  page: number;
  /** 签章位置 */
  x: string;
  /** 签章位置 */
  y: string;
  /** 登录密码 */
  password: string;
};

export type Signer = {
  seal: string;
  sealMillimetres: number;
  certificate: SigningCertificate;
};

export type SigningCertificate = {
  subject: string;
  issuer: string;
  validFrom: string;
  validUntil: string;
  isExpired: boolean;
  source: string;
  sourceName: string;
  fingerprint: string;
  isLocal: boolean;
};

export type Slip = {
  supplierId: number;
  isHigh: boolean;
};

export type SlotChoice = {
  /** 审核级别 */
  slot: number;
  /** 审核人 */
  userIds?: number[] | null;
};

export type SmsAccount = {
  id: number;
  /** 状态 */
  status: 1 | 2;
  statusName: string | null;
  /** 备注 */
  remark: string | null;
  /** 分类 */
  category: number;
  categoryName: string | null;
  /** 资源编号 */
  smsCode: string;
  /** 模板ID */
  templateId: string;
  /** 通知模板ID */
  noticeTemplateId: string | null;
  secretId: string | null;
  regionId: string | null;
  /** 短信签名 */
  signName: string;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  version: number;
  actions: string[];
};

export type SmsAccountForm = {
  id?: number | null;
  version?: number | null;
  /** 分类 */
  category?: number;
  /** 资源编号 */
  smsCode?: string;
  /** 模板ID */
  templateId?: string;
  /** 通知模板ID */
  noticeTemplateId?: string | null;
  accessKey?: string;
  secretId?: string | null;
  secretKey?: string | null;
  regionId?: string | null;
  /** 短信签名 */
  signName?: string;
  /** 备注 */
  remark?: string | null;
};

export type SocialCallback = {
  /** 登录平台 */
  source: "github" | "gitee" | "wechat_open" | "qq";
  /** 授权码 */
  code: string;
  /** 授权状态 */
  state: string;
};

export type SocialConsentPage = {
  url: string;
};

export type SocialLinkRequest = {
  /** 登录平台 */
  source: "github" | "gitee" | "wechat_open" | "qq";
  /** 密码 */
  password: string;
};

export type SocialProvider = {
  id: number;
  /** 应用名称 */
  name: string;
  /** 登录平台 */
  source: "github" | "gitee" | "wechat_open" | "qq";
  sourceName: string | null;
  /** 应用ID */
  clientId: string;
  /** 限定域名 */
  domain: string | null;
  /** 启用 */
  enabled: boolean | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 已绑定账号 */
  linkCount: number;
  version: number;
  actions: string[];
};

export type SocialProviderForm = {
  id?: number | null;
  version?: number | null;
  /** 应用名称 */
  name?: string;
  /** 登录平台 */
  source?: "github" | "gitee" | "wechat_open" | "qq";
  /** 应用ID */
  clientId?: string;
  /** 应用密钥 */
  clientSecret?: string;
  /** 限定域名 */
  domain?: string | null;
  /** 启用 */
  enabled?: boolean | null;
};

export type SocialSignInRequest = {
  /** 租户ID */
  tenantId?: string | null;
  /** 登录平台 */
  source: "github" | "gitee" | "wechat_open" | "qq";
};

export type SourceColumn = {
  name: string;
  declared: string;
  comment: string;
  role: "field" | "key" | "base" | "link" | "unknown";
  widgets: Option[];
  defaults: ColumnSettings;
};

export type SourceOption = {
  id: number;
  name: string;
  driverClass: string;
};

export type SourceTable = {
  name: string;
  comment: string;
};

export type SpendReport = {
  orderDateStart: string;
  orderDateEnd: string;
  spent: Spent;
  months: SpendShare[];
  categories: SpendShare[] | null;
  suppliers: SpendShare[] | null;
};

export type SpendShare = {
  total: string;
  taxTotalPrice: string;
  returnedTotalPrice: string;
  orderCount: number;
  key: string;
  name: string;
  share: string | null;
};

/** What orders come to, less their agreed returns. */
export type Spent = {
  total: string;
  taxTotalPrice: string;
  returnedTotalPrice: string;
  orderCount: number;
};

export type StateChange = {
  /** 流程 */
  processId: number;
  /** 流程状态 */
  state: string;
};

export type StoreTrial = {
  size: number;
  milliseconds: number;
};

export type StoredRegistration = {
  id: number;
  status: string;
  reason: string | null;
  values: { [key: string]: unknown };
};

export type Supplier = {
  id: number;
  /** 企业名称 */
  name: string;
  /** 统一社会信用代码 */
  orgCreditCode: string;
  /** 供应商类型 */
  type: number[];
  typeName: string | null;
  /** 联系人 */
  contactPerson: string;
  /** 联系方式 */
  contactTel: string;
  /** 公司法人 */
  legalPerson: string | null;
  /** 法人联系方式 */
  legalPersonTel: string | null;
  /** 成立日期 */
  establishedTime: string | null;
  /** 注册资金（万元） */
  registeredCapital: string | null;
  /** 企业税率（%） */
  taxRate: string | null;
  /** 纳税人识别号 */
  trNo: string | null;
  /** 开户银行 */
  openingBank: string | null;
  /** 银行账户 */
  bankAccount: string | null;
  /** 地址 */
  address: string | null;
  /** 邮编 */
  postCode: string | null;
  /** 传真 */
  fax: string | null;
  /** 经营范围 */
  businessScope: string | null;
  /** 主营产品 */
  businessProducts: string | null;
  /** 业绩说明 */
  performanceDescription: string | null;
  /** 资质附件 */
  enclosure: { id: number; link: string; originalName: string }[] | null;
  /** 供应商编号 */
  supplierNumber: string | null;
  /** 信用分 */
  evalScore: string;
  /** 黑名单 */
  isBlack: boolean | null;
  /** 列入黑名单时间 */
  blackTime: string | null;
  /** 列入黑名单原因 */
  blackReason: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 等级编号 */
  supplierLevelId: number | null;
  /** 等级 */
  supplierLevelName: string | null;
  /** 等级颜色 */
  color: string | null;
  /** 已开通账号 */
  hasAccount: boolean | null;
  bankChange: BankChange | null;
  /** 信用代码提示 */
  creditCodeWarning: string | null;
  version: number;
  actions: string[];
};

export type SupplierApplication = {
  id: number;
  /** 供应商类型 */
  type: number[];
  typeName: string | null;
  /** 联系人 */
  contactPerson: string;
  /** 联系方式 */
  contactTel: string;
  /** 公司法人 */
  legalPerson: string | null;
  /** 法人联系方式 */
  legalPersonTel: string | null;
  /** 成立日期 */
  establishedTime: string | null;
  /** 注册资金（万元） */
  registeredCapital: string | null;
  /** 企业税率（%） */
  taxRate: string | null;
  /** 纳税人识别号 */
  trNo: string | null;
  /** 开户银行 */
  openingBank: string | null;
  /** 银行账户 */
  bankAccount: string | null;
  /** 地址 */
  address: string | null;
  /** 邮编 */
  postCode: string | null;
  /** 传真 */
  fax: string | null;
  /** 经营范围 */
  businessScope: string | null;
  /** 主营产品 */
  businessProducts: string | null;
  /** 业绩说明 */
  performanceDescription: string | null;
  /** 资质附件 */
  enclosure: { id: number; link: string; originalName: string }[] | null;
  /** 申请类型 */
  kind: "joining" | "bank";
  kindName: string | null;
  /** 状态 */
  status: "draft" | "reviewing" | "passed" | "rejected" | "cancelled";
  statusName: string | null;
  /** 企业名称 */
  name: string;
  /** 统一社会信用代码 */
  orgCreditCode: string;
  /** 供应商 */
  supplierId: number | null;
  supplierName: string | null;
  /** 原开户银行 */
  formerOpeningBank: string | null;
  /** 原银行账户 */
  formerBankAccount: string | null;
  /** 供应商提交 */
  isFromSupplier: boolean | null;
  /** 提交时间 */
  submitTime: string | null;
  /** 退回原因 */
  reason: string | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 信用代码提示 */
  creditCodeWarning: string | null;
  version: number;
  actions: string[];
};

export type SupplierForm = {
  id?: number | null;
  version?: number | null;
  /** 企业名称 */
  name?: string;
  /** 统一社会信用代码 */
  orgCreditCode?: string;
  /** 供应商类型 */
  type?: number[];
  /** 联系人 */
  contactPerson?: string;
  /** 联系方式 */
  contactTel?: string;
  /** 公司法人 */
  legalPerson?: string | null;
  /** 法人联系方式 */
  legalPersonTel?: string | null;
  /** 成立日期 */
  establishedTime?: string | null;
  /** 注册资金（万元） */
  registeredCapital?: string | null;
  /** 企业税率（%） */
  taxRate?: string | null;
  /** 纳税人识别号 */
  trNo?: string | null;
  /** 开户银行 */
  openingBank?: string | null;
  /** 银行账户 */
  bankAccount?: string | null;
  /** 地址 */
  address?: string | null;
  /** 邮编 */
  postCode?: string | null;
  /** 传真 */
  fax?: string | null;
  /** 经营范围 */
  businessScope?: string | null;
  /** 主营产品 */
  businessProducts?: string | null;
  /** 业绩说明 */
  performanceDescription?: string | null;
  /** 资质附件 */
  enclosure?: { id: number; link: string; originalName: string }[] | null;
};

export type SupplierStatistics = {
  inviteCount: number;
  inviteAcceptCount: number;
  rejectCount: number;
  inviteTimeOutCount: number;
  inviteAvgTime: string | null;
  quotedCount: number;
  bidTotalCount: number;
  bidAcceptCount: number;
  bidRejectCount: number;
  signingTotalCount: number;
  signedInTimeCount: number;
  timeOutCount: number;
  signingAvgTime: string | null;
};

export type SystemEntry = {
  id: number;
  /** 字典名称 */
  dictValue: string;
  /** 字典编号 */
  code: string;
  /** 字典键值 */
  dictKey: string;
  /** 上级字典 */
  parentId: number | null;
  parentName: string | null;
  /** 字典排序 */
  sort: number;
  /** 封存 */
  isSealed: boolean | null;
  /** 备注 */
  remark: string | null;
  /** 内置 */
  isFixed: boolean | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  version: number;
  actions: string[];
  children?: unknown[] | null;
};

export type SystemEntryForm = {
  id?: number | null;
  version?: number | null;
  /** 上级字典 */
  parentId?: number | null;
  /** 字典编号 */
  code?: string;
  /** 字典名称 */
  dictValue?: string;
  /** 字典键值 */
  dictKey?: string;
  /** 字典排序 */
  sort?: number;
  /** 封存 */
  isSealed?: boolean | null;
  /** 备注 */
  remark?: string | null;
};

export type TableColumns = {
  name: string;
  comment: string;
  pointer: string | null;
  columns: SourceColumn[];
};

export type TailoredEntity = {
  code: string;
  title: string;
  isExtensible: boolean;
  isSeenBySuppliers: boolean;
};

export type TaskAssignment = {
  /** 任务 */
  taskId: number;
  /** 接手人 */
  userIds: number[];
  /** 说明 */
  comment?: string | null;
};

export type TaskHolder = {
  id: number;
  name: string;
  account: string;
  isAble: boolean;
  taskCount: number;
  slotCount: number;
};

export type TaskVariables = {
  verifyName: string;
};

export type TemplateChoice = {
  id: number;
  fileTplName: string;
  fileTplCode: string;
  fileTplType: number;
  isSample: boolean;
};

export type TemplateFinding = {
  message: string;
  near: string;
};

export type TemplatePlaceholder = {
  name: string;
  group: string;
  label: string;
  example: string;
};

export type TemplateReport = {
  errors: TemplateFinding[];
  warnings: TemplateFinding[];
  used: string[];
  pages: number;
};

export type Tenant = {
  id: number;
  /** 租户ID */
  tenantId: string;
  /** 租户名称 */
  tenantName: string;
  /** 联系人 */
  linkman: string;
  /** 联系电话 */
  contactNumber: string | null;
  /** 联系地址 */
  address: string | null;
  /** 账号额度 */
  accountNumber: number | null;
  /** 过期时间 */
  expireTime: string | null;
  /** 绑定域名 */
  domain: string | null;
  /** 登录页背景 */
  background: { id: number; link: string; originalName: string }[] | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 已过期 */
  isExpired: boolean | null;
  /** 已用账号 */
  accountsUsed: number;
  /** 背景地址 */
  backgroundUrl: string | null;
  version: number;
  actions: string[];
};

export type TenantAdmin = {
  account: string;
  hasPassword: boolean;
};

export type TenantAdminPassword = {
  account: string;
  password: string;
  expireTime: string | null;
};

export type TenantAtDomain = {
  tenantId: string;
  tenantName: string;
  backgroundUrl: string | null;
};

export type TenantChoice = {
  tenantId: string;
  tenantName: string;
};

export type TenantForm = {
  id?: number | null;
  version?: number | null;
  /** 租户ID */
  tenantId?: string;
  /** 租户名称 */
  tenantName?: string;
  /** 联系人 */
  linkman?: string;
  /** 联系电话 */
  contactNumber?: string | null;
  /** 联系地址 */
  address?: string | null;
  /** 账号额度 */
  accountNumber?: number | null;
  /** 过期时间 */
  expireTime?: string | null;
  /** 绑定域名 */
  domain?: string | null;
  /** 登录页背景 */
  background?: { id: number; link: string; originalName: string }[] | null;
};

export type Terms = {
  /** 请购物料 */
  smId: number;
  /** 供应商 */
  supplierId?: number | null;
  /** 含税单价 */
  taxUnitPrice?: string | null;
  /** 税率 */
  taxRate?: string | null;
  /** 议价备注 */
  buyerNote?: string | null;
};

export type TermsRequest = {
  purchaseMaterialVOList: Terms[];
};

export type Ticket = {
  token: string;
};

export type TodoTask = {
  id: number;
  /** 审批事项 */
  verifyName: string;
  /** 流程类型 */
  category: "flow_2" | "flow_3" | "flow_4" | "flow_5" | "flow_6";
  categoryName: string | null;
  /** 业务编号 */
  businessId: number;
  /** 审批环节 */
  taskName: string;
  /** 处理时间 */
  endTime: string | null;
  /** 审批结果 */
  verdict: "agreed" | "rejected" | null;
  verdictName: string | null;
  /** 批复意见 */
  comment: string | null;
  /** 到达时间 */
  createTime: string;
  /** 任务 */
  taskId: number;
  /** 流程实例 */
  processInstanceId: number;
  /** 流程名称 */
  processDefinitionName: string | null;
  /** 流程标识 */
  processDefinitionKey: string | null;
  /** 版本 */
  processDefinitionVersion: number | null;
  /** 流程定义 */
  processDefinitionId: number | null;
  /** 审批状态 */
  verifyStatus: "reviewing" | "passed" | "rejected" | "cancelled" | "returned";
  verifyStatusName: string | null;
  /** 发起人 */
  startUser: string | null;
  variables: TaskVariables;
  actions: string[];
};

export type Tokens = {
  access_token: string;
  refresh_token?: string;
  token_type: string;
  expires_in: number;
  scope: string;
};

export type TopMenu = {
  id: number;
  /** 菜单名 */
  name: string;
  /** 菜单图标 */
  source: string;
  /** 菜单编号 */
  code: string;
  /** 菜单排序 */
  sort: number;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  version: number;
  actions: string[];
};

export type TopMenuEntry = {
  id: number;
  code: string;
  name: string;
  source: string;
};

export type TopMenuForm = {
  id?: number | null;
  version?: number | null;
  /** 菜单名 */
  name?: string;
  /** 菜单图标 */
  source?: string;
  /** 菜单编号 */
  code?: string;
  /** 菜单排序 */
  sort?: number;
};

export type TopMenuGranting = {
  /** 顶部菜单 */
  topMenuIds?: number[] | null;
  /** 菜单权限 */
  menuIds?: number[] | null;
  /** 版本 */
  revision?: string | null;
};

export type TopMenuKeys = {
  menu: number[];
  revision: string;
};

export type TopMenuTree = {
  menu: GrantNode[];
};

export type Trace = {
  projects: TracedProject[];
  orders: TracedOrder[];
};

/** Likewise. */
export type TracedOrder = {
  spoId: number | null;
  spoCode: string | null;
  supplierName: string | null;
  pushStatusName: string | null;
  orderTypeName: string;
  orderDate: string;
  num: string;
  returnedNum: string;
};

/** The id and the name are null for a project outside the reader's scope. */
export type TracedProject = {
  projectId: number | null;
  projectName: string | null;
  stageName: string;
  num: string;
  openNum: string;
};

export type TypedPrice = {
  /** 产品报价 */
  price: string;
  /** 是否含税 */
  includesTax?: boolean | null;
  /** 发票税率 */
  rate: string;
  /** 数量 */
  quantity: string;
};

export type TypedPrices = {
  lines: TypedPrice[];
};

export type Undeployment = {
  /** 流程 */
  deploymentIds: number[];
};

export type UnlockRequest = {
  /** 密码 */
  password: string;
};

export type Unlocked = {
  userId: number;
};

export type UnreadCounts = {
  notice: number;
  announcement: number;
};

export type Upload = {
  id: number;
  link: string;
  originalName: string;
};

export type UploadRule = {
  policy: string;
  maxBytes: number;
  contentTypes: string[] | null;
  message: string;
  most: number;
};

export type UploadedQuote = {
  quote: OwnQuote;
  notes: string[];
};

export type User = {
  id: number;
  /** 登录账号 */
  account: string;
  /** 姓名 */
  realName: string;
  /** 联系方式 */
  phone: string;
  /** 邮箱 */
  email: string;
  /** 昵称 */
  name: string | null;
  /** 头像 */
  avatar: { id: number; link: string; originalName: string }[] | null;
  /** 所属角色 */
  roleId: number[];
  roleName: string | null;
  /** 所属机构 */
  deptId: number[] | null;
  deptName: string | null;
  /** 所属供应商 */
  supplierId: number | null;
  supplierName: string | null;
  /** 所属岗位 */
  postId: number[] | null;
  postName: string | null;
  /** 启用 */
  isActive: boolean | null;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 密码状态 */
  passwordState: "own" | "none" | "issued" | "expired";
  passwordStateName: string | null;
  materialTypeId: number[];
  /** 物料分类 */
  materialTypeName: string | null;
  nccUserId: number | null;
  /** ERP 人员 */
  nccUserName: string | null;
  version: number;
  actions: string[];
};

export type UserForm = {
  id?: number | null;
  version?: number | null;
  /** 登录账号 */
  account?: string;
  /** 密码 */
  password?: string;
  /** 姓名 */
  realName?: string;
  /** 联系方式 */
  phone?: string;
  /** 邮箱 */
  email?: string;
  /** 所属角色 */
  roleId?: number[];
  /** 所属机构 */
  deptId?: number[] | null;
  /** 所属岗位 */
  postId?: number[] | null;
  /** 所属供应商 */
  supplierId?: number | null;
  /** 启用 */
  isActive?: boolean | null;
};

export type UserInfo = {
  id: number;
  account: string;
  realName: string;
  name: string | null;
  phone: string | null;
  email: string | null;
  avatar: string | null;
  tenantId: string;
  tenantName: string;
  roleName: string;
  roleKinds: string[];
  supplierId: number | null;
  supplierName: string | null;
  permissions: string[];
  mustChangePassword: boolean;
  mustCompleteProfile: boolean;
  serverTime: string;
};

export type UsualLog = {
  id: number;
  /** 操作人 */
  userName: string | null;
  /** 操作账号 */
  createBy: string | null;
  /** 来源地址 */
  remoteIp: string | null;
  /** 请求方法 */
  method: string | null;
  /** 请求接口 */
  requestUri: string | null;
  /** 服务名 */
  serviceId: string | null;
  /** 服务主机 */
  serverHost: string | null;
  /** 服务地址 */
  serverIp: string | null;
  /** 软件环境 */
  env: string | null;
  /** 用户代理 */
  userAgent: string | null;
  /** 请求数据 */
  params: string | null;
  /** 日志级别 */
  logLevel: "info" | "warn" | "error";
  logLevelName: string | null;
  /** 日志标识 */
  logId: string;
  /** 日志内容 */
  logData: string;
  /** 日志时间 */
  createTime: string;
  actions: string[];
};

export type Verification = {
  verdict: "archived" | "complete" | "unfinished" | "voided" | "another" | "altered" | "unknown";
  message: string;
  problem: string | null;
  digest: string;
  contractId: number | null;
  contractCode: string | null;
  title: string | null;
  signatures: FoundSignature[];
};

export type Winner = {
  totalQuoted: string;
  taxAmount: string;
  invoiceTotalQuoted: string;
  supplierId: number;
  supplierName: string;
  status: AwardStatus;
  statusName: string;
  lineCount: number;
  answerDue: string | null;
  canWithdraw: boolean;
};

export type WinnerNotice = {
  id: number;
  /** 项目 */
  projectId: number;
  name: string | null;
  /** 公告名称 */
  title: string;
  /** 发布时间 */
  publishTime: string;
  /** 发布内容 */
  content: string;
  /** 创建人 */
  createUser: number | null;
  createUserName: string | null;
  /** 创建部门 */
  createDept: number | null;
  createDeptName: string | null;
  /** 创建时间 */
  createTime: string;
  /** 更新时间 */
  updateTime: string;
  /** 项目类别 */
  projectType: number;
  projectTypeName: string | null;
  /** 采购方式 */
  procurementType: number;
  procurementTypeName: string | null;
  /** 报价截止时间 */
  expirationTime: string;
  /** 状态 */
  status: 1 | 2;
  statusName: string | null;
  /** 定时发布 */
  isScheduled: boolean | null;
  version: number;
  actions: string[];
};

export type WinnerNoticeDraft = {
  id?: number | null;
  version?: number | null;
  /** 项目 */
  projectId?: number;
  /** 公告名称 */
  title?: string;
  /** 发布时间 */
  publishTime?: string;
  /** 发布内容 */
  content?: string;
  status?: 1 | 2;
};
