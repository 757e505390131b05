-- A fictional plant's tables: one of each shape, and one that is as awkward as can be.
CREATE TABLE eq_category ( -- 设备分类表
  id INTEGER PRIMARY KEY,
  parent_id INTEGER REFERENCES eq_category (id), -- 上级分类
  name VARCHAR(30) NOT NULL, -- 分类名称
  sort INTEGER NOT NULL DEFAULT 1 -- 排序
);

CREATE TABLE eq_device ( -- 设备台账
  id INTEGER PRIMARY KEY,
  code VARCHAR(20) NOT NULL UNIQUE, -- 设备编号
  name VARCHAR(50) NOT NULL, -- 设备名称
  category_id INTEGER REFERENCES eq_category (id), -- 分类
  kind INTEGER, -- 类别：1 货物，2 服务，3 工程
  price DECIMAL(12, 2) NOT NULL, -- 原值
  bought_on DATE, -- 购入日期
  in_use BOOLEAN NOT NULL DEFAULT 1, -- 在用
  remark VARCHAR(500), -- 备注
  tenant_id VARCHAR(12),
  create_time DATETIME
);

CREATE TABLE eq_repair ( -- 维修单
  id INTEGER PRIMARY KEY,
  number VARCHAR(20) NOT NULL UNIQUE, -- 维修单号
  device_id INTEGER REFERENCES eq_device (id), -- 设备
  reported_at DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP -- 报修时间
);

CREATE TABLE eq_repair_part ( -- 更换配件
  id INTEGER PRIMARY KEY,
  repair_id INTEGER NOT NULL REFERENCES eq_repair (id),
  name VARCHAR(50) NOT NULL, -- 配件名称
  quantity DECIMAL(10, 3) NOT NULL DEFAULT 1, -- 数量
  price DECIMAL(10, 2), -- 单价
  device_id INTEGER REFERENCES eq_device (id), -- 拆自设备
  UNIQUE (repair_id, name)
);

CREATE TABLE "order" ( -- 怪表 "甲" / [乙] {{ 7*7 }} '''
  "订单号" VARCHAR(30) PRIMARY KEY, -- 订单号
  class VARCHAR(20), -- 他说："好" 和 'ok' {{ x }} {0} \n """ */ `${y}`
  size INTEGER, -- 尺寸
  state VARCHAR(10) NOT NULL DEFAULT 'it''s', -- 状态
  version VARCHAR(10), -- 版本
  id VARCHAR(10), -- 编号
  copy BIGINT, -- 尺寸
  models TEXT, -- 一段很长很长的说明，写得比任何标签都长，因为写它的人把整个业务规则都放进了注释里面，还不止一句。第二句也很长，长到一行代码放不下它，必须折行才行。
  "2nd Price" REAL,
  f TIME,
  grade VARCHAR(9) NOT NULL DEFAULT '甲' CHECK (grade IN ('甲', 'b "c"', '1')), -- 等级
  share DECIMAL(5, 4), -- 占比
  papers VARCHAR(200), -- 附件
  serial_no VARCHAR(20) UNIQUE -- 序列号
);
