"use strict"; const thisFileUrl = require("node:url").pathToFileURL(__filename).href
var __create = Object.create;
var __getProtoOf = Object.getPrototypeOf;
var __defProp = Object.defineProperty;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __hasOwnProp = Object.prototype.hasOwnProperty;
function __accessProp(key) {
  return this[key];
}
var __toESMCache_node;
var __toESMCache_esm;
var __toESM = (mod, isNodeMode, target) => {
  var canCache = mod != null && typeof mod === "object";
  if (canCache) {
    var cache = isNodeMode ? __toESMCache_node ??= new WeakMap : __toESMCache_esm ??= new WeakMap;
    var cached = cache.get(mod);
    if (cached)
      return cached;
  }
  target = mod != null ? __create(__getProtoOf(mod)) : {};
  const to = isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", { value: mod, enumerable: true }) : target;
  if (mod && typeof mod === "object" || typeof mod === "function") {
    for (let key of __getOwnPropNames(mod))
      if (!__hasOwnProp.call(to, key))
        __defProp(to, key, {
          get: __accessProp.bind(mod, key),
          enumerable: true
        });
  }
  if (canCache)
    cache.set(mod, to);
  return to;
};
var __toCommonJS = (from) => {
  var entry = (__moduleCache ??= new WeakMap).get(from), desc;
  if (entry)
    return entry;
  entry = __defProp({}, "__esModule", { value: true });
  if (from && typeof from === "object" || typeof from === "function") {
    for (var key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(entry, key))
        __defProp(entry, key, {
          get: __accessProp.bind(from, key),
          enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable
        });
  }
  __moduleCache.set(from, entry);
  return entry;
};
var __moduleCache;
var __commonJS = (cb, mod) => () => (mod || cb((mod = { exports: {} }).exports, mod), mod.exports);
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, {
      get: all[name],
      enumerable: true,
      configurable: true
    });
};

// src/cli/away-summary.ts
var exports_away_summary = {};
__export(exports_away_summary, {
  awaySummaryLines: () => awaySummaryLines
});
module.exports = __toCommonJS(exports_away_summary);

// src/support/secrets/vocabulary.ts
var exports_vocabulary = {};
__export(exports_vocabulary, {
  CODE: () => CODE,
  EVERYDAY_WORD: () => EVERYDAY_WORD,
  GLUE: () => GLUE,
  IS: () => IS,
  KEY: () => KEY,
  PASSWORD: () => PASSWORD,
  PASSWORD_IN_ENGLISH: () => PASSWORD_IN_ENGLISH,
  PHRASE: () => PHRASE,
  SIGNING_IN: () => SIGNING_IN,
  TECHNICAL_NAME: () => TECHNICAL_NAME
});

// src/away-summary/index.ts
var import_node_fs9 = require("node:fs");
var import_node_path9 = require("node:path");

// src/core/check/file.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");

// node_modules/valibot/dist/index.mjs
var store$4;
var DEFAULT_CONFIG = {
  lang: undefined,
  message: undefined,
  abortEarly: undefined,
  abortPipeEarly: undefined
};
// @__NO_SIDE_EFFECTS__
function getGlobalConfig(config$1) {
  if (!config$1 && !store$4)
    return DEFAULT_CONFIG;
  return {
    lang: config$1?.lang ?? store$4?.lang,
    message: config$1?.message,
    abortEarly: config$1?.abortEarly ?? store$4?.abortEarly,
    abortPipeEarly: config$1?.abortPipeEarly ?? store$4?.abortPipeEarly
  };
}
var store$3;
// @__NO_SIDE_EFFECTS__
function getGlobalMessage(lang) {
  return store$3?.get(lang);
}
var store$2;
// @__NO_SIDE_EFFECTS__
function getSchemaMessage(lang) {
  return store$2?.get(lang);
}
var store$1;
// @__NO_SIDE_EFFECTS__
function getSpecificMessage(reference, lang) {
  return store$1?.get(reference)?.get(lang);
}
// @__NO_SIDE_EFFECTS__
function _stringify(input) {
  const type = typeof input;
  if (type === "string")
    return `"${input}"`;
  if (type === "number" || type === "bigint" || type === "boolean")
    return `${input}`;
  if (type === "object" || type === "function")
    return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
  return type;
}
function _addIssue(context, label, dataset, config$1, other) {
  const input = other && "input" in other ? other.input : dataset.value;
  const expected = other?.expected ?? context.expects ?? null;
  const received = other?.received ?? /* @__PURE__ */ _stringify(input);
  const issue = {
    kind: context.kind,
    type: context.type,
    input,
    expected,
    received,
    message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
    requirement: context.requirement,
    path: other?.path,
    issues: other?.issues,
    lang: config$1.lang,
    abortEarly: config$1.abortEarly,
    abortPipeEarly: config$1.abortPipeEarly
  };
  const isSchema = context.kind === "schema";
  const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue.lang);
  if (message$1 !== undefined)
    issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
  if (isSchema)
    dataset.typed = false;
  if (dataset.issues)
    dataset.issues.push(issue);
  else
    dataset.issues = [issue];
}
// @__NO_SIDE_EFFECTS__
function _isSameValueZero(value1, value2) {
  return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}
// @__NO_SIDE_EFFECTS__
function _isValidObjectKey(object$1, key) {
  return Object.prototype.hasOwnProperty.call(object$1, key) && key !== "__proto__" && key !== "prototype" && key !== "constructor";
}
// @__NO_SIDE_EFFECTS__
function _joinExpects(values$1, separator) {
  const list = [...new Set(values$1)];
  if (list.length > 1)
    return `(${list.join(` ${separator} `)})`;
  return list[0] ?? "never";
}
function _standardSchema(schema) {
  schema["~standard"] = {
    version: 1,
    vendor: "valibot",
    validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
  };
  return schema;
}
var ValiError = class extends Error {
  constructor(issues) {
    super(issues[0].message);
    this.name = "ValiError";
    this.issues = issues;
  }
};
var HEXADECIMAL_REGEX = /^(?:0[hHxX])?[\da-fA-F]+$/u;
// @__NO_SIDE_EFFECTS__
function description(description_) {
  return {
    kind: "metadata",
    type: "description",
    reference: description,
    description: description_
  };
}
// @__NO_SIDE_EFFECTS__
function gtValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "gt_value",
    reference: gtValue,
    async: false,
    expects: `>${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value > this.requirement))
        _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function hexadecimal(message$1) {
  return {
    kind: "validation",
    type: "hexadecimal",
    reference: hexadecimal,
    async: false,
    expects: null,
    requirement: HEXADECIMAL_REGEX,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement.test(dataset.value))
        _addIssue(this, "hexadecimal", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function integer(message$1) {
  return {
    kind: "validation",
    type: "integer",
    reference: integer,
    async: false,
    expects: null,
    requirement: Number.isInteger,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value))
        _addIssue(this, "integer", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function maxValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "max_value",
    reference: maxValue,
    async: false,
    expects: `<=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value <= this.requirement))
        _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function minValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "min_value",
    reference: minValue,
    async: false,
    expects: `>=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value >= this.requirement))
        _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function parseJson(config$1, message$1) {
  return {
    kind: "transformation",
    type: "parse_json",
    reference: parseJson,
    config: config$1,
    message: message$1,
    async: false,
    "~run"(dataset, config$2) {
      try {
        dataset.value = JSON.parse(dataset.value, this.config?.reviver);
      } catch (error) {
        if (error instanceof Error) {
          _addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
          dataset.typed = false;
        } else
          throw error;
      }
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function regex(requirement, message$1) {
  return {
    kind: "validation",
    type: "regex",
    reference: regex,
    async: false,
    expects: `${requirement}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement.test(dataset.value))
        _addIssue(this, "format", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function transform(operation) {
  return {
    kind: "transformation",
    type: "transform",
    reference: transform,
    async: false,
    operation,
    "~run"(dataset) {
      dataset.value = this.operation(dataset.value);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function url(message$1) {
  return {
    kind: "validation",
    type: "url",
    reference: url,
    async: false,
    expects: null,
    requirement(input) {
      try {
        if (URL.canParse)
          return URL.canParse(input);
        new URL(input);
        return true;
      } catch {
        return false;
      }
    },
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value))
        _addIssue(this, "URL", dataset, config$1);
      return dataset;
    }
  };
}
var ABORT_EARLY_CONFIG = { abortEarly: true };
// @__NO_SIDE_EFFECTS__
function getFallback(schema, dataset, config$1) {
  return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}
// @__NO_SIDE_EFFECTS__
function fallback(schema, fallback$1) {
  return _standardSchema({
    ...schema,
    fallback: fallback$1,
    "~run"(dataset, config$1) {
      const outputDataset = schema["~run"](dataset, config$1);
      return outputDataset.issues ? {
        typed: true,
        value: /* @__PURE__ */ getFallback(this, outputDataset, config$1)
      } : outputDataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function getDefault(schema, dataset, config$1) {
  return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}
// @__NO_SIDE_EFFECTS__
function is(schema, input) {
  return !schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
}
// @__NO_SIDE_EFFECTS__
function array(item, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "array",
    reference: array,
    expects: "Array",
    async: false,
    item,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (Array.isArray(input)) {
        dataset.typed = true;
        dataset.value = [];
        for (let key = 0;key < input.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
          if (itemDataset.issues) {
            const pathItem = {
              type: "array",
              origin: "value",
              input,
              key,
              value: value$1
            };
            for (const issue of itemDataset.issues) {
              if (issue.path)
                issue.path.unshift(pathItem);
              else
                issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues)
              dataset.issues = itemDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!itemDataset.typed)
            dataset.typed = false;
          dataset.value.push(itemDataset.value);
        }
      } else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function boolean(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "boolean",
    reference: boolean,
    expects: "boolean",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "boolean")
        dataset.typed = true;
      else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function literal(literal_, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "literal",
    reference: literal,
    expects: /* @__PURE__ */ _stringify(literal_),
    async: false,
    literal: literal_,
    message: message$1,
    "~run"(dataset, config$1) {
      if (/* @__PURE__ */ _isSameValueZero(dataset.value, this.literal))
        dataset.typed = true;
      else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function never(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "never",
    reference: never,
    expects: "never",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function nullable(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "nullable",
    reference: nullable,
    expects: `(${wrapped.expects} | null)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === null) {
        if (this.default !== undefined)
          dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === null) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function number(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "number",
    reference: number,
    expects: "number",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "number" && !isNaN(dataset.value))
        dataset.typed = true;
      else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function object(entries$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "object",
    reference: object,
    expects: "Object",
    async: false,
    entries: entries$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const key in this.entries) {
          const valueSchema = this.entries[key];
          const isKeyPresent = key in input;
          if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== undefined) {
            const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
            const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key,
                value: value$1
              };
              for (const issue of valueDataset.issues) {
                if (issue.path)
                  issue.path.unshift(pathItem);
                else
                  issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues)
                dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!valueDataset.typed)
              dataset.typed = false;
            dataset.value[key] = valueDataset.value;
          } else if (valueSchema.fallback !== undefined)
            dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
          else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
            _addIssue(this, "key", dataset, config$1, {
              input: undefined,
              expected: `"${key}"`,
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            if (config$1.abortEarly)
              break;
          }
        }
      } else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function optional(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "optional",
    reference: optional,
    expects: `(${wrapped.expects} | undefined)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === undefined) {
        if (this.default !== undefined)
          dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === undefined) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function picklist(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "picklist",
    reference: picklist,
    expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      if (this.options.includes(dataset.value))
        dataset.typed = true;
      else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function record(key, value$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "record",
    reference: record,
    expects: "Object",
    async: false,
    key,
    value: value$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const entryKey in input)
          if (/* @__PURE__ */ _isValidObjectKey(input, entryKey)) {
            const entryValue = input[entryKey];
            const keyDataset = this.key["~run"]({ value: entryKey }, config$1);
            if (keyDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "key",
                input,
                key: entryKey,
                value: entryValue
              };
              for (const issue of keyDataset.issues) {
                issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues)
                dataset.issues = keyDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            const valueDataset = this.value["~run"]({ value: entryValue }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key: entryKey,
                value: entryValue
              };
              for (const issue of valueDataset.issues) {
                if (issue.path)
                  issue.path.unshift(pathItem);
                else
                  issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues)
                dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!keyDataset.typed || !valueDataset.typed)
              dataset.typed = false;
            if (keyDataset.typed)
              dataset.value[keyDataset.value] = valueDataset.value;
          }
      } else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function string(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "string",
    reference: string,
    expects: "string",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "string")
        dataset.typed = true;
      else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function tuple(items, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "tuple",
    reference: tuple,
    expects: "Array",
    async: false,
    items,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (Array.isArray(input)) {
        dataset.typed = true;
        dataset.value = [];
        for (let key = 0;key < this.items.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
          if (itemDataset.issues) {
            const pathItem = {
              type: "array",
              origin: "value",
              input,
              key,
              value: value$1
            };
            for (const issue of itemDataset.issues) {
              if (issue.path)
                issue.path.unshift(pathItem);
              else
                issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues)
              dataset.issues = itemDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!itemDataset.typed)
            dataset.typed = false;
          dataset.value.push(itemDataset.value);
        }
      } else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function _subIssues(datasets) {
  let issues;
  if (datasets)
    for (const dataset of datasets)
      if (issues)
        for (const issue of dataset.issues)
          issues.push(issue);
      else
        issues = dataset.issues;
  return issues;
}
// @__NO_SIDE_EFFECTS__
function union(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "union",
    reference: union,
    expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      let validDataset;
      let typedDatasets;
      let untypedDatasets;
      for (const schema of this.options) {
        const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
        if (optionDataset.typed)
          if (optionDataset.issues)
            if (typedDatasets)
              typedDatasets.push(optionDataset);
            else
              typedDatasets = [optionDataset];
          else {
            validDataset = optionDataset;
            break;
          }
        else if (untypedDatasets)
          untypedDatasets.push(optionDataset);
        else
          untypedDatasets = [optionDataset];
      }
      if (validDataset)
        return validDataset;
      if (typedDatasets) {
        if (typedDatasets.length === 1)
          return typedDatasets[0];
        _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
        dataset.typed = true;
      } else if (untypedDatasets?.length === 1)
        return untypedDatasets[0];
      else
        _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function unknown() {
  return _standardSchema({
    kind: "schema",
    type: "unknown",
    reference: unknown,
    expects: "unknown",
    async: false,
    "~run"(dataset) {
      dataset.typed = true;
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function variant(key, options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "variant",
    reference: variant,
    expects: "Object",
    async: false,
    key,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        let outputDataset;
        let maxDiscriminatorPriority = 0;
        let invalidDiscriminatorKey = this.key;
        let expectedDiscriminators = [];
        const parseOptions = (variant$1, allKeys) => {
          for (const schema of variant$1.options) {
            if (schema.type === "variant")
              parseOptions(schema, new Set(allKeys).add(schema.key));
            else {
              let keysAreValid = true;
              let currentPriority = 0;
              for (const currentKey of allKeys) {
                const discriminatorSchema = schema.entries[currentKey];
                if (currentKey in input ? discriminatorSchema["~run"]({
                  typed: false,
                  value: input[currentKey]
                }, ABORT_EARLY_CONFIG).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
                  keysAreValid = false;
                  if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && (currentKey in input) && !(invalidDiscriminatorKey in input))) {
                    maxDiscriminatorPriority = currentPriority;
                    invalidDiscriminatorKey = currentKey;
                    expectedDiscriminators = [];
                  }
                  if (invalidDiscriminatorKey === currentKey)
                    expectedDiscriminators.push(schema.entries[currentKey].expects);
                  break;
                }
                currentPriority++;
              }
              if (keysAreValid) {
                const optionDataset = schema["~run"]({ value: input }, config$1);
                if (!outputDataset || !outputDataset.typed && optionDataset.typed)
                  outputDataset = optionDataset;
              }
            }
            if (outputDataset && !outputDataset.issues)
              break;
          }
        };
        parseOptions(this, new Set([this.key]));
        if (outputDataset)
          return outputDataset;
        _addIssue(this, "type", dataset, config$1, {
          input: input[invalidDiscriminatorKey],
          expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
          path: [{
            type: "object",
            origin: "value",
            input,
            key: invalidDiscriminatorKey,
            value: input[invalidDiscriminatorKey]
          }]
        });
      } else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
function parse(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  if (dataset.issues)
    throw new ValiError(dataset.issues);
  return dataset.value;
}
// @__NO_SIDE_EFFECTS__
function pipe(...pipe$1) {
  return _standardSchema({
    ...pipe$1[0],
    pipe: pipe$1,
    "~run"(dataset, config$1) {
      for (const item of pipe$1)
        if (item.kind !== "metadata") {
          if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
            dataset.typed = false;
            break;
          }
          if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly)
            dataset = item["~run"](dataset, config$1);
        }
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function safeParse(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  return {
    typed: dataset.typed,
    success: !dataset.issues,
    output: dataset.value,
    issues: dataset.issues
  };
}

// src/support/builtins.ts
var import_node_module = require("node:module");
function onFirstUse(name) {
  let loaded;
  return () => loaded ?? (loaded = import_node_module.createRequire(thisFileUrl)(name));
}
var childProcess = onFirstUse("node:child_process");
var nodeCrypto = onFirstUse("node:crypto");
var os = onFirstUse("node:os");
var url2 = onFirstUse("node:url");
var util = onFirstUse("node:util");
var spawn = (program, args, options) => childProcess().spawn(program, args, options);
var spawnSync = (program, args, options) => childProcess().spawnSync(program, args, options);
var sha256 = (text, encoding) => nodeCrypto().createHash("sha256").update(text).digest(encoding);
var homedir = () => os().homedir();
var hostname = () => os().hostname();
var inspect = (value, options) => util().inspect(value, options);
var isDeepStrictEqual = (a, b) => Object.is(a, b) || util().isDeepStrictEqual(a, b);

// src/support/text.ts
var LINE_BREAKS_AND_TABS = /[\t\n\v\f\r\u0085\u2028\u2029]+/g;
var ESCAPES = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[!-/]*[0-~]/g;
var CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;
var SPELT_OUT_COLOURS = /\\(?:x1b|u001b|033|e)\[[\d;]{0,30}m/gi;
var INVISIBLE = /[^\P{Cc}\t\n]|[\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;
var withoutEscapes = (text) => text.replace(ESCAPES, "").replace(SPELT_OUT_COLOURS, "").replace(/\r\n?|[\v\f\u0085]/g, `
`).replace(INVISIBLE, "");
function terminalSafe(text) {
  return text.replace(LINE_BREAKS_AND_TABS, " ").replace(ESCAPES, "").replace(CONTROLS, "");
}
function describeError(error) {
  const messages = [];
  for (let cause = error, depth = 0;depth < 4; depth++) {
    const message = messageOf(cause);
    if (!messages.some((earlier) => earlier.includes(message)))
      messages.push(message);
    if (!(cause instanceof Error) || cause.cause === undefined)
      break;
    cause = cause.cause;
  }
  return messages.join(": ");
}
function errorCode(error) {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
function messageOf(error) {
  if (typeof error === "string")
    return error;
  if (error instanceof Error)
    return error.message || error.name;
  if (error instanceof Object && "message" in error && typeof error.message === "string")
    return error.message;
  return inspect(error, { breakLength: Infinity, depth: 3 });
}
function shorten(text, length) {
  return text.length <= length ? text : `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…`;
}
function quoteForShell(argument) {
  if (/^[\w/.@:+-]+$/.test(argument))
    return argument;
  if (process.platform === "win32") {
    if (/[$`]|%.*%/.test(argument))
      return `'${argument.replace(/['‘’‚‛]/g, "$&$&")}'`;
    return `"${argument.replace(/\\+$/, "$&$&")}"`;
  }
  const quoted = argument.replaceAll("'", `'\\''`).replace(/(?:(?! )[\s\p{Cc}\p{Cf}])+/gu, (unseen) => {
    const octal = Array.from(Buffer.from(unseen), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
    return unseen.endsWith(`
`) ? `'$'${octal}''` : `'"$(printf '${octal}')"'`;
  });
  return `'${quoted}'`;
}
var excerpt = (text) => shorten(text, 500);
function spellOut(character) {
  return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}>`;
}

// src/support/whole-file.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
function writeWhole(file, content, flush = false) {
  const draft = `${file}.${crypto.randomUUID()}`;
  import_node_fs.mkdirSync(import_node_path.dirname(file), { recursive: true, mode: 448 });
  try {
    import_node_fs.writeFileSync(draft, `${content}
`, { mode: 384, flush });
    import_node_fs.renameSync(draft, file);
  } catch (error) {
    import_node_fs.rmSync(draft, { force: true });
    throw error;
  }
}

// src/core/check/file.ts
var MAX_BYTES = 2 ** 21;
var Pin = object({ command: nullable(pipe(string(), regex(/\S/))), isRemembered: boolean() });
var Content = pipe(string(), parseJson(), Pin);
var pinFile = ({ storeDir }) => import_node_path2.join(storeDir, "check.json");
function readPin(file) {
  let cause = "it is damaged";
  try {
    const stats = import_node_fs2.statSync(file);
    const parsed = safeParse(Content, stats.isFile() && stats.size <= MAX_BYTES ? import_node_fs2.readFileSync(file, "utf8") : "");
    if (parsed.success)
      return { pin: parsed.output };
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR")
      return {};
    cause = describeError(error);
  }
  return { problem: `${file} cannot be read (${cause}), so no check is run.` };
}
function nextPin(pin, configured, choice) {
  if (choice)
    return { command: choice, isRemembered: true };
  return pin?.isRemembered && choice !== null ? pin : { command: configured ?? null, isRemembered: false };
}
function pinCheck(file, configured, choice) {
  const { pin } = readPin(file);
  const next = nextPin(pin, configured, choice);
  try {
    if (JSON.stringify(next) !== JSON.stringify(pin))
      writeWhole(file, JSON.stringify(next), true);
    return;
  } catch (error) {
    if (!next.command && !pin?.command)
      return;
    return `${file} cannot be written (${describeError(error)}), so the check stays as it was.`;
  }
}

// src/core/paths.ts
var import_node_fs3 = require("node:fs");
var import_node_path3 = require("node:path");
function projectPaths(workingDirectory, env = process.env) {
  const folders = findFolders(workingDirectory, env);
  return withStoreDir(folders, sha256(folders.mainRoot, "hex"));
}
function findFolders(workingDirectory, env) {
  const directory = realPath(workingDirectory);
  const root = gitRoot(directory) ?? directory;
  const mainRoot = mainCheckout(root) ?? root;
  const dataDir = import_node_path3.join(xdgFolder(env, "XDG_DATA_HOME", ".local/share"), "opencode", "storage", "companion");
  const globalConfigDir = import_node_path3.join(xdgFolder(env, "XDG_CONFIG_HOME", ".config"), "opencode");
  return { directory, root, mainRoot, dataDir, globalConfigDir };
}
var defaultDbPath = ({ storeDir }) => import_node_path3.join(storeDir, "telemetry.db");
var recordsFolder = ({ storeDir }) => import_node_path3.join(storeDir, "sessions");
var snapshotsFolder = ({ storeDir }) => import_node_path3.join(storeDir, "snapshots");
var queueFolder = ({ storeDir, root }) => import_node_path3.join(storeDir, "queue", sha256(root, "hex").slice(0, 16));
function homeFolder(env) {
  return (process.platform === "win32" ? env.USERPROFILE : env.HOME) || homedir();
}
function foldersDown(root, folder) {
  return folder === root || folder === import_node_path3.dirname(folder) ? [folder] : [...foldersDown(root, import_node_path3.dirname(folder)), folder];
}
function xdgFolder(env, variable, underHome) {
  const folder = env[variable];
  return folder && import_node_path3.isAbsolute(folder) ? folder : import_node_path3.join(homeFolder(env), underHome);
}
function gitRoot(folder) {
  if (import_node_fs3.existsSync(import_node_path3.join(folder, ".git")))
    return folder;
  return import_node_path3.dirname(folder) === folder ? undefined : gitRoot(import_node_path3.dirname(folder));
}
function mainCheckout(root) {
  const gitDir = readPointer(import_node_path3.join(root, ".git"))?.match(/^gitdir: (.+)/)?.[1];
  const commonDir = gitDir && readPointer(import_node_path3.resolve(root, gitDir, "commondir"));
  if (!gitDir || !commonDir)
    return;
  const repository = realPath(import_node_path3.resolve(root, gitDir, commonDir));
  return import_node_path3.basename(repository) === ".git" ? import_node_path3.dirname(repository) : repository;
}
function readPointer(file) {
  try {
    return import_node_fs3.statSync(file).isFile() ? import_node_fs3.readFileSync(file, "utf8").trim() : undefined;
  } catch {
    return;
  }
}
function realPath(path) {
  try {
    return import_node_fs3.realpathSync.native(path);
  } catch {
    return import_node_path3.resolve(path);
  }
}
function withStoreDir(folders, mainRootHash) {
  const words = import_node_path3.basename(folders.mainRoot).match(/[\p{L}\p{N}]+/gu) ?? ["project"];
  const readable = Array.from(words.join("-")).slice(0, 40).join("");
  return { ...folders, storeDir: import_node_path3.join(folders.dataDir, `${readable}-${mainRootHash.slice(0, 12)}`) };
}

// src/destinations/command.ts
var import_node_os = require("node:os");

// src/support/secrets/mark.ts
var MARK = "[redacted]";
var PLACEHOLDER = /^(?:\$[{(]|\{\{|\[redacted\]|<[a-z _-]*(?:>|$)|(?:\$[a-z_:]+|%\w+%|[{[(][a-z _-]*[}\])]?|[*….]+|x{3,}|your[-_ ][a-z _-]*)\W*$|(?:process|os|env|config|settings|secrets|this|self|import)\.|(?:string|number|boolean|true|false|null|none|undefined|required|optional|include|omit|same-origin)\b)/i;
var HOST_ID = /^(?:ses|msg|prt|que|per|frm|evt)_[\da-f]{12}[a-zA-Z\d]{14}$/;

// src/support/secrets/vocabulary.ts
var oneOf = (words) => `(?:${words.trim().split(/\s+/).join("|")})`;
var wholeWord = (words) => `(?<![a-z])${oneOf(words)}(?![a-z])`;
var PASSWORD_IN_ENGLISH = `(?:pass ?(?:word|phrase|code|wd)s?|${wholeWord(String.raw`pw pwd pword p\/w psk`)})`;
var PASSWORD = String.raw`(?:${PASSWORD_IN_ENGLISH}|${wholeWord(String.raw`
  senha clave parola ş[iİ]fre[a-zçğıİöşü]{0,6} [a-z]{0,12}passwort kennwort wachtwoord lösenord(?:et)? hasło heslo jelszó salasana
  adgangskode passord(?:et)? contrase[ñn]a mot\sde\spasse mdp mật\skhẩu kata\ssandi
  (?:secret|code|magic)\sword (?:unlock|seed|recovery|secret)\s(?:phrase|words) mnemonic security\s(?:question|answer)
  (?<!(?:first|second|third|one|single|tests?)\s)pass(?=\sis\b|\s?[:=→])  pass(?=\s\S{1,40}\suser)
  (?<=(?:db|admin|root|wifi|smtp|my|and|with|,|(?:user|login)\s\S{1,40})\s)pass(?!\s(?:it|the|them|a|in|to|through)\b)
`)}|парол[\u0400-\u04ff]{0,3}|密码|密碼|口令|パスワード|비밀번호|암호|كلمة (?:المرور|السر)|סיסמ[א-ת]|पासवर्ड|κωδικό[α-ω]?)`;
var SIGNING_IN = `(?:${PASSWORD}|${wholeWord(String.raw`
  secrets? creds? credentials? zugangsdaten log(?:ged)?\s?(?:in|on)(?:to|s)? sign\s?in username unlock\w* decrypt\w*
  (?:encrypted|protected|locked|opens?)\swith identified wi-?fi wlan ssid sudo ssh rdp vpn s?ftp \w{0,4}passwd
  (?:as|user)\s(?:admin|root) (?<!\/)(?:admin|root)(?=\s?[/:]|\s(?:user|account))
  pgpass netrc keystore community authenticate\w*
`)}|логин|登录|ログイン)`;
var KEY = `(?:${wholeWord(String.raw`
  \w{0,10}tokens? (?<!(?:known|primary|foreign|unique|sort|cache|shortcut|arrow)\s)(?:api)?keys?
  cookies? auth authorization bearer licen[cs]e salt pepper seed chave cl[ée] jeton schlüssel
`)}|ключ|токен|секрет|密钥|令牌|キー|トークン|토큰)`;
var CODE = `(?:${PASSWORD}|${wholeWord(String.raw`
  pin(?!\s\S+\sto) puk t?otp [2m]fa cvv cvc combination kod c[óo]digo authenticator
  (?:backup|recovery|verification|confirmation|security|access|login|unlock|sms|one-time|door|gate|alarm)\scodes?
  (?<!(?:exit|error|status|zip|postal|source)\s)code(?=\sis\b|:)
`)}|код|验证码|暗証番号|인증번호)`;
var PHRASE = String.raw`(?:pass ?|\b)phrase\b|wallet seed|mnemonic|(?:seed|recovery|backup) words|app(?:-specific)? password`;
var IS = `(?:'s| ${oneOf("is was be ist lautet es est é è är er là jest")}(?: now| still| just)?|[:=：→]| [-–—] |->|是|为|は|는)`;
var TECHNICAL_NAME = oneOf(String.raw`
  o?auth\d? argon2\w* [bs]crypt pbkdf2 sha-?\d+ md5 [rehp]s\d{3} chacha20 i18n l10n a11y k8s e2e [2m]fa 1password
  (?:aes|rsa|tls|ssl|utf|ipv|https?|base|u?int|float|ed|wpa|fido|saml|pkcs|x|iso|rfc|es|h|python|node|html|win)-?v?[\d.]+
  log4j neo4j boto3 psycopg2 sqlite3 arm64 amd64 x86(?:_64)? route53 fail2ban localhost
  git(?:hub|lab) (?:java|type)script powershell wordpress (?:postgre|my|no)sql (?:mongo|dynamo|maria)db graphql
  open(?:ai|ssh|ssl|id|code|api|vpn) web(?:authn|socket) nextauth (?:local|session)storage httponly samesite
`);
var GLUE = oneOf(String.raw`
  a an and any are as at be but by can could do does don'?t for from has have how i if in into is it its it's let me my
  no not of on or our please pls should so than that the then this to use was way we what when which why will with you your
`);
var EVERYDAY_WORD = oneOf(String.raw`
  \w+(?:ed|ing|ions?|ments?|ity|ness|able|ible|ly|ance|ence|ory|ive|ous|less|ful|al|ur[ea]s?|ori[aoe]|ators?)
  about above accounts? admin after again against already always among another auth\w* because before behind below
  between blank breach\w* broken button cannot changes? check\w* client column\w* config confirm could\w* credentials
  database default dialog digest digits? does\w* during emails? empty enough entry errors? every except expir\w*
  fails? fields? files? first flows? forgot forms? found given grant hashes helper hidden hints? incorrect inputs?
  inside instead invalid issues? label later leaks? length limits? links? logic login looks? manager? match\w* meter
  might minimum mismatch modal module needs? never other pages? plain\w* polic\w+ prompts? recovery? requires? reset\w*
  reuse right rules? screen secrets? server shall short\w* should\w* shows? shown since somewhere stdin still storage
  stores? strength string strong\w* support tests? their there these those three through today toggle tokens? twice
  under unknown unless unset until updates? users? usernames? valid\w* values? vault where which while within without
  works? would\w* written wrong
  abgelaufen falsch incorrect[ao] oubli[a-zé]+ vergessen
`);

// src/support/secrets/patterns.ts
function compile() {
  const { CODE, EVERYDAY_WORD, GLUE, IS, KEY, PASSWORD, PASSWORD_IN_ENGLISH, PHRASE, SIGNING_IN, TECHNICAL_NAME } = exports_vocabulary;
  const pattern = (source) => new RegExp(source, "i");
  const wordsBetween = String.raw`(?: (?!\S{0,9}\[redacted)[^\s.?!]{1,30}){0,10}?`;
  const closing = String.raw`[*_"'\x60]{0,3}`;
  const markup = String.raw`[\s*_~:=>"'\x60(]{0,9}$`;
  return {
    password: pattern(PASSWORD),
    signingIn: pattern(SIGNING_IN),
    key: pattern(KEY),
    code: pattern(CODE),
    phrase: pattern(PHRASE),
    technical: pattern(`^${TECHNICAL_NAME}$`),
    everyday: pattern(`^${EVERYDAY_WORD}$`),
    glue: pattern(`^${GLUE}$`),
    asksWhich: pattern(String.raw`\b(?:which|what) (?:\w{1,20} )?${PASSWORD_IN_ENGLISH}(?: ${GLUE}\b|\?)`),
    introduction: pattern(String.raw`(?:(?<!\b(?:add|fix|implement|refactor|improve|an?) )${PASSWORD_IN_ENGLISH}(?:${closing}${wordsBetween} (?:to|like|type|enter|try|use))?|(?<![a-z])pass|(?:${PASSWORD}|secret)${closing}${wordsBetween} ?${IS}|(?:locked|protected|encrypted) with|identified by|(?:admin|root|(?:as|is|user|:) \S{1,60}) /)${markup}`)
  };
}
var compiled;
var patterns = () => compiled ??= compile();

// src/support/secrets/words.ts
var NUMBER = /^[#$€£~<>+-]?v?\d[\d.,:/_x-]*(?:\)\/\w+|T[\d:.]+Z?|-?(?:[a-z]|[kmgt]i?b|ms|px|st|nd|rd|th|min|sec|bits?|digits?|chars?|bytes?|days?|hours?|minutes?)|[%+])?$/;
var EMAIL_OR_PACKAGE = /^[\w.+-]+@(?:[a-z\d-]+\.)+[a-z]{2,}$|^[a-z][\w-]*@(?:localhost|latest|sha256|[\^~]?v?\d+\.[\d.x]+)$/;
var FILE_OR_HOST = /^[\w./@-]*\.(?:[a-z][a-z\d]{0,3}|local|internal|example)(?::\d+){0,2}$/;
var PATH_OR_BRANCH = /^[a-z][a-z-]*(?:\/[\w.-]*){2,}$|^(?:feat|feature|fix|release|src)\/|^[a-z-]+\/[a-z-]*$/;
var CONSTANT_OR_CALL = /^\$?[A-Z]+(?:_[A-Z]+\d?)+$|^[\w.]+\(\)?$|^[A-Z]\w+#[a-z_]+$(?<=(?:er|ice)#\w+)/;
var REFERENCE = /^(?:[\da-f]{7,10}|[A-Z]{2,10}-\d{1,5}(?:-\d+)?|#[\da-f]{3,8}|[A-Z]{1,3}#\d+)$/;
var LICENCE_NAME = /^(?:MIT|ISC|0?BSD|Apache|[AL]?GPL|MPL|EPL|EUPL|CDDL|BU?SL|SSPL|OFL|Elastic|Artistic|Unlicense|Zlib|CC0?)(?:-?v?\d(?:\.\d)?\+?|-(?:Clause|only|or-later|BY|SA|NC|ND)){0,5}$/i;
var ADDRESS = /^(?:[a-z+]+:\/\/|[~.]{0,2}\/[\w.-]*(?:\/|\W*$)|[A-Z]:\\|--[a-z]|-[a-z]\b|@[a-z-]+\/)/;
var isOrdinary = (word) => [NUMBER, ADDRESS, EMAIL_OR_PACKAGE, FILE_OR_HOST, PATH_OR_BRANCH, CONSTANT_OR_CALL, PLACEHOLDER, HOST_ID].some((pattern) => pattern.test(word)) || [[word], word.split(/[/+-]/)].some((parts) => parts.every((part) => patterns().technical.test(part)));
var pointsToASecret = (word) => [PLACEHOLDER, ADDRESS, patterns().technical].some((pattern) => pattern.test(word)) || /^\.env\b|^pass(?:word|phrase)s?$/i.test(word) || CONSTANT_OR_CALL.test(word) && isAboutSecrets(word);
var isReference = (word) => REFERENCE.test(word);
var isLicenceName = (word) => LICENCE_NAME.test(word);
var isIdentifier = (word) => /^\.?[a-z]+(?:[_.-][a-z]+)+$|^[A-Za-z][a-z]+(?:[A-Z][a-z]+)+$/.test(word);
var partsOf = (word) => word.split(/[_./-]|(?<=\p{Ll})(?=\p{Lu})/u);
function isLongName(word) {
  const parts = partsOf(word);
  return parts.length > 4 && parts.every((part) => !/\d/.test(part) || isOrdinary(part));
}
var isAboutSecrets = (word) => (/^[a-z_.-]+$/i.test(word) || isLongName(word)) && partsOf(word).some((part) => /^(?:pass(?:word|phrase)?|secret|token|key|auth|login|credential)s?$/i.test(part));
function isEveryday(word) {
  const parts = partsOf(word);
  if (parts.length > 1 && parts.every((part) => part.length <= 4))
    return false;
  return parts.every((part) => (/^\p{L}{1,4}$/u.test(part) || patterns().everyday.test(part)) && !/\d/.test(part));
}
var looksLikeAPassword = (word) => word.length >= 6 && /\p{L}{2}/u.test(word) && (/[\p{L}\d][!#$%&*@^~]+[\p{L}\d]|\d.*[!#$%*@]$|\p{L}[#$%*]$/u.test(word) || /^(?!\p{Lu}\p{Ll}+[12]?\d$)\p{Lu}[\p{L}._-]{3,}\d+\p{L}*$|^\p{Ll}{6,}\d{2,4}$|^\p{L}+\d\p{Ll}{2,}\p{Lu}?\p{Ll}*\d*$/u.test(word));
var mixesInDigits = (word) => word.length >= 5 && /\p{L}/u.test(word) && /\d/.test(word) && !isLongName(word);
var joinsWords = (word) => !isEveryday(word) && !isAboutSecrets(word) && (partsOf(word).length > 1 || /^[a-z]{12,}$|^[!#$%&@]|\p{L}{6}!$|\+/u.test(word)) && word.length >= 8;

// src/support/secrets/prose.ts
var REACH = 200;
var SENTENCE_BREAK = /[.?!。？] +(?=\p{Lu})/u;
var QUOTATION = /(?<![\p{L}\d])(?:"[^"\n]{1,200}"|'[^'\n]{1,200}'(?!\p{L}))|`[^`\n]{1,200}`|[“„«‘「][^”“»’」\n]{1,200}[”“»’」]/gu;
var WORD = /[^\s"'`“”„«»‘’|\u2e80-\ud7ff\uff00-\uffef]{1,500}/g;
var WORD_PART = /(?:[^:=,;]|(?<=\d)[:,](?=\d))+/g;
var WRAPPING = /^([([{<*_~¿¡]{0,5})(.*?)([)\]}>*_~.?\\]{0,8})$/;
var ONE_WORD_OPTION = /^\p{Ll}{4,}(?: \(\p{L}+\))?$/u;
var LONG_PATH = /(?<![^\s"'`])(?:\/[\w.-]{1,100}){3,40}/g;
var SPACED_DIGITS = /(?<![\w.,:-])\d{2,4}(?: \d{2,4}){1,7}(?![\w:-])/g;
var PLAIN_WORDS = /(?<![\w'-])[a-z]{2,12}(?:,? [a-z]{2,12}){2,40}(?![\w'-])/g;
function topicsOf(text) {
  const { password, signingIn, key, code, phrase } = patterns();
  const words = text.replace(LONG_PATH, "").replace(/\w+/g, (word) => HOST_ID.test(word) ? "" : word).replace(/(?<=[a-z])(?=[A-Z])|_/g, " ");
  return {
    password: password.test(words),
    signingIn: signingIn.test(words),
    key: key.test(words),
    code: code.test(words),
    phrase: phrase.test(words)
  };
}
function hideInProse(text, context) {
  const topics = topicsOf(`${context}
${text}`);
  if (patterns().asksWhich.test(context) && ONE_WORD_OPTION.test(text))
    return text.replace(/^\S+/, (word) => mayBeValue(word) ? MARK : word);
  let hidden = text;
  if (topics.signingIn || topics.key)
    hidden = hideQuotations(hidden, context);
  if (topics.code)
    hidden = hidden.replace(SPACED_DIGITS, MARK);
  if (topics.phrase)
    hidden = hidden.replace(PLAIN_WORDS, hidePhrase);
  return hideWords(hidden, topics);
}
var textBefore = (text, at) => text.slice(Math.max(0, at - REACH), at);
var isIntroducedBy = (before) => patterns().introduction.test(before) && !before.trimEnd().endsWith(MARK);
function hideQuotations(text, context) {
  return text.replace(QUOTATION, (quotation, at) => {
    const end = at + quotation.length;
    const before = textBefore(text, at).split(SENTENCE_BREAK).at(-1) ?? "";
    const [after = ""] = text.slice(end, end + REACH).split(SENTENCE_BREAK);
    const inner = quotation.slice(1, -1);
    const { signingIn, key } = topicsOf(`${context}
${before} ${after}`);
    const isFieldName = /^"[\w\\-]+":/.test(quotation + after);
    const isUserName = /\bfor user $/.test(before);
    if (!(signingIn || key) || isFieldName || isUserName || inner.includes(MARK) || PLACEHOLDER.test(inner))
      return quotation;
    if (!signingIn && isLicenceName(inner))
      return quotation;
    const isName = isIntroducedBy(before) ? pointsToASecret(inner) : isOrdinary(inner) || isAboutSecrets(inner) || !signingIn && isIdentifier(inner);
    return isName && !/\s/.test(inner) ? quotation : quotation.charAt(0) + MARK + quotation.slice(-1);
  });
}
function hidePhrase(run) {
  const stretches = [[]];
  for (const word of run.split(/(?<= )/)) {
    const isSentence = patterns().glue.test(word.trim()) || patterns().phrase.test(word);
    if (isSentence)
      stretches.push([word], []);
    else
      stretches.at(-1)?.push(word);
  }
  const isPhrase = (words) => words.length >= 3 && !words.every((word) => word.length > 5 && isEveryday(word.trim()));
  return stretches.map((words) => isPhrase(words) ? MARK + (words.join("").endsWith(" ") ? " " : "") : words.join("")).join("");
}
function hideWords(text, topics) {
  let valueEnd = -Infinity;
  function hidePart(part, at) {
    const [, opening = "", word = "", closing = ""] = WRAPPING.exec(part) ?? [];
    if (part.includes(MARK))
      return /[!#$%^&*~]\w|\w[!#$%^~]/.test(part) && !part.includes("/") ? MARK : part;
    const goesOn = at === valueEnd + 1 && text.charAt(valueEnd) === " " && /^[\p{L}\d]+$/u.test(word) && !patterns().glue.test(word) && !isAboutSecrets(word);
    const isValue = goesOn || topics.signingIn && mayBeValue(word) && isIntroducedBy(textBefore(text, at));
    if (isValue && !closing && (goesOn || /^\p{L}+$/u.test(word)))
      valueEnd = at + part.length;
    return isValue || looksOdd(word, topics) ? opening + MARK + closing : part;
  }
  return text.replace(WORD, (word, at) => ADDRESS.test(word.replace(/^[(<[]/, "")) ? word : word.replace(WORD_PART, (part, offset) => hidePart(part, at + offset)));
}
var mayBeValue = (word) => word.length >= 4 && !isEveryday(word) && !pointsToASecret(word);
function looksOdd(word, { password, signingIn, key, code }) {
  if (word.length < 4 || !password && /^\p{Lu}?\p{Ll}+$/u.test(word))
    return false;
  if (/^\d[\d-]*[#*]?$/.test(word))
    return !/^\d{4}-\d\d-\d\d$/.test(word) && (code || signingIn && word.length >= 6);
  if (isOrdinary(word.replace(/!$/, "")) || isReference(word) || !signingIn && isLicenceName(word))
    return false;
  if (looksLikeAPassword(word))
    return true;
  if (signingIn)
    return mixesInDigits(word) || joinsWords(word) && (password || /\p{Lu}/u.test(word));
  const endsInNumber = /^[a-z]+(?:[._-][a-z]+)*[._-]v?\d{1,4}$/.test(word);
  return (key || code) && mixesInDigits(word) && !endsInNumber;
}

// src/support/secrets/random.ts
var UUID = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;
var GROUPS = String.raw`(?:[A-Z\d]{4,6}-){3,12}[A-Z\d]{4,6}|(?=.{0,15}\d)(?:[A-Z\d]{4} ){3,12}[A-Z\d]{4}`;
var WHOLE = new RegExp(String.raw`(?<![a-zA-Z\d])(?:${UUID}|${GROUPS})(?![a-zA-Z\d])`, "g");
var RUN = /[\w+/-]{16,4000}={0,2}/g;
var LONG_HEX = /^(?:0x)?[\da-f]{16,}$/i;
var PLAIN_PART = /^(?:\d{1,15}|[\da-f]{7,12}|[a-z]{1,4}|[A-Z]{1,4})$/;
var WORD2 = /[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g;
var UNPRONOUNCEABLE = /^[^aeiouy]+$|[^aeiouy]{6}|q[^ul]/i;
var hideRandomRuns = (text) => text.replace(WHOLE, MARK).replace(RUN, (run) => isRandom(run, 0.55) ? MARK : run.replace(/[^/]{16,}/g, (name) => isRandom(name, 0.33) ? MARK : name));
function isRandom(run, share) {
  const parts = run.split("/").flatMap((name) => HOST_ID.test(name) ? [] : name.split(/[_+=-]/));
  if (!run.includes("/") && parts.some((part) => LONG_HEX.test(part)))
    return true;
  const noise = parts.reduce((sum, part) => sum + noiseIn(part), 0);
  return noise >= 8 && noise >= share * run.length;
}
function noiseIn(part) {
  if (PLAIN_PART.test(part))
    return 0;
  const isWord = (word, at) => !UNPRONOUNCEABLE.test(word) && (word.length > 4 || !/\d/.test(part.charAt(at - 1) + part.charAt(at + word.length)));
  return part.replace(WORD2, (word, at) => isWord(word, at) ? "" : word).length;
}

// src/support/secrets/shapes.ts
var QUOTED = String.raw`\\"[^"\n]{1,500}"|"(?:\\"|[^"\n]){1,500}"|'[^'\n]{1,500}'`;
var VALUE = String.raw`${QUOTED}|[^\s"'\x60]{1,2000}`;
var SECRET_NAME = String.raw`(?<!com|by)pass(?:w(?:or)?d|phrase|code)?|pwd?|psk|secret|token|credentials?|(?:api|access|account|auth|private|secret|signing|encryption|license|master|subscription)[_-]?key|session(?:[_-]?id)?|(?<![a-z])(?:sid|pin|sig(?:nature)?|auth)`;
var NAME_END = String.raw`(?:_(?!min|max|len|ttl|file|path|url|uri|name|type|limit|count|exp|time|policy|reset)[a-z\d]{1,20}){0,2}`;
var mixesKinds = (value) => value.length >= 6 && /[a-z]/i.test(value) && /[\d!#@^&*~]/.test(value) && !/^[~.]?\/|:\/\//.test(value);
var rules;
var createRules = () => [
  { pattern: /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----)((?:(?!-----END)[^]){1,20000})/g },
  { pattern: /(\n[A-Z_]{0,40}(?:PASS(?:WORD|PHRASE)?|SECRET)=)([^\n]{1,200})/g },
  { pattern: /(:\/\/[^\s:/]{0,200}:)(?!\d{1,5}[/?#])(\S{1,500})(?=@[\w[])/g },
  { pattern: /(:\/\/)([\w-]{20,500})(?=@)/g, isSecret: mixesKinds },
  { pattern: /(\w:)([^\s:]{1,500})(?=@(?:tcp|unix)\()/g },
  {
    pattern: /((?:[A-Z\d]_KEY|[?&](?:key|code))["']? ?[=:] ?["']?)([^\s"'`]{8,2000}?(?=&\w+=|[\s"'`]|$))/g,
    isSecret: mixesKinds
  },
  { pattern: /(\/(?:hooks\.slack\.com\/\w+|api\/webhooks|webhookb2|hooks\/catch)\/)([\w/@-]{8,300})/g },
  {
    pattern: /\b()(eyJ[\w-]{5,2000}\.[\w-]{5,4000}\.[\w-]{0,2000}|SG\.[\w-]{16,40}\.[\w-]{16,80}|(?:AKIA|ASIA)[A-Z\d]{16}|AIza[\w-]{30,60}|ya29\.[\w.-]{20,500})/g
  },
  { pattern: /(?<!\d)()(\d{8,10}:AA[\w-]{30,40})/g },
  { pattern: /(?<!\w)()(\$(?:2[aby]|apr1|argon2i?d?|[156y])\$[\w$./+=,]{12,300})/g },
  {
    pattern: /\b()((?:[sr]k|gh[pousr]|github_pat|glpat|xox[a-z]|xapp|hf|npm|pypi|whsec|do[por]_v1|shp\w\w|gsk|xai|lin_api|ntn|sbp|dckr_pat|glsa|hvs)[-_.][\w-]{12,300})/g,
    isSecret: (value) => /[\dA-Z]/.test(value)
  },
  {
    pattern: /\b((?:bearer|basic) +)([\w.~+/=-]{8,2000})/gi,
    isSecret: (value) => /\d|[a-z][A-Z].*[a-z][A-Z]|=$/.test(value)
  },
  { pattern: /((?:^|\s)(?:-u|--user|--auth|-a|-U)[ =]["']?(?!\d+:\d)[^\s:%]{1,100}[:%])([^\s"']{1,500})/g },
  {
    pattern: new RegExp(String.raw`(\b(?:mysql\w{0,5}|mariadb|7z)\b[^\n]{0,200}? -p|\b(?:sshpass|login)\b[^\n]{0,100}? -p ?|\bredis-cli\b[^\n]{0,100}? -a |\b(?:sqlcmd|bcp|osql|zip|unzip|mosquitto_\w+|ipmitool)\b[^\n]{0,200}? -P ?|\bmongo\w{0,7}\b[^\n]{0,200}? -p |\bldap\w{3,6}\b[^\n]{0,200}? -w |\bsnmp\w{3,8}\b[^\n]{0,100}? -c )(${VALUE})`, "g")
  },
  {
    pattern: new RegExp(String.raw`(\s--?[\w-]{0,30}(?:pass(?:word|phrase)?|secret|token|api-?key) +)(?!-)(${VALUE})`, "gi"),
    isSecret: (value) => !/^[a-z]{1,5}\W?$/.test(value)
  },
  {
    pattern: new RegExp(String.raw`((?:${SECRET_NAME})${NAME_END}\\?["']?\]? ?(?:=>|[=:]) ?)(${QUOTED}|[^\s"'\x60;]{1,2000}?(?=&\w+=|[\s"'\x60;]|$))`, "gi"),
    isSecret: (value, before) => before.endsWith("=") && !(/token/i.test(before) && /^\d{1,6}\W?$/.test(value)) || /^\\?["']/.test(value) || mixesKinds(value) && !/^session/i.test(before)
  },
  { pattern: /(\b(?:echo|printf) +)([^|\n]{1,200}?)(?= *\| *(?:sudo -S|chpasswd|passwd|[^\n|]{0,100}-stdin))/g },
  { pattern: new RegExp(String.raw`(<[\w-]{0,30}(?:${SECRET_NAME})>)([^<\n]{1,500})(?=</)`, "gi") }
];
function hideByShape(text) {
  return (rules ??= createRules()).reduce((redacted, { pattern, isSecret }) => redacted.replace(pattern, (whole, before, secret) => {
    const value = secret.replace(/^\\?["']|["']$/g, "");
    return PLACEHOLDER.test(value) || isSecret?.(secret, before) === false ? whole : before + MARK;
  }), text);
}

// src/support/redact.ts
var MAX_CONTEXT_CHARS = 2000;
function redact(text, context = "") {
  return hideInProse(hideRandomRuns(hideByShape(withoutEscapes(text))), withoutEscapes(context.slice(0, MAX_CONTEXT_CHARS)));
}

// src/support/time.ts
var HOUR_MS = 60 * 60000;
var DAY_MS = 24 * HOUR_MS;
var WEEK_MS = 7 * DAY_MS;
function describeMs(ms) {
  const [amount, unit] = ms >= 120000 && ms % 60000 === 0 ? [ms / 60000, "minute"] : [ms / 1000, "second"];
  return `${amount} ${unit}${amount === 1 ? "" : "s"}`;
}

// src/destinations/destination.ts
class PermanentFailure extends Error {
}

class QuotaUsedUp extends Error {
}

// src/destinations/run-supervised.ts
var import_node_fs4 = require("node:fs");
var import_node_path4 = require("node:path");
var import_node_url = require("node:url");

// src/support/kill.ts
function killWithChildren(child) {
  if (!child.pid)
    return;
  try {
    if (process.platform !== "win32")
      process.kill(-child.pid, "SIGKILL");
    else
      spawnSync(`${process.env.SystemRoot}\\System32\\taskkill.exe`, ["/t", "/f", "/pid", `${child.pid}`], {
        windowsHide: true
      });
  } catch {}
  child.kill("SIGKILL");
}

// src/destinations/run-program.ts
var MAX_OUTPUT_CHARS = 1e4;
function runProgram(run, env = process.env) {
  return new Promise((resolve, reject) => {
    const child = spawn(run.program, run.args, {
      cwd: homedir(),
      env,
      stdio: ["pipe", "ignore", run.readErrors ? "pipe" : "ignore"],
      detached: process.platform !== "win32",
      windowsHide: true
    });
    if (!run.readErrors)
      child.unref();
    child.stdin?.on("error", () => {}).end(run.input);
    let errors = "";
    child.stderr?.setEncoding("utf8").on("data", (text) => errors = (errors + text).slice(0, MAX_OUTPUT_CHARS));
    const timer = setTimeout(() => {
      killWithChildren(child);
      resolve({ kind: "timed-out" });
    }, run.timeoutMs).unref();
    child.on("error", (error) => {
      clearTimeout(timer);
      reject(error);
    });
    child.on("close", (code, signal) => {
      clearTimeout(timer);
      resolve({ kind: "ended", code, signal, errors });
    });
  }).catch((error) => ({ kind: "not-started", code: errorCode(error) }));
}

// src/destinations/run-supervised.ts
var isSource = new URL(thisFileUrl).pathname.endsWith(".ts");
var ENTRY = import_node_url.fileURLToPath(new URL(isSource ? "./supervisor.ts" : "./supervisor.js", thisFileUrl).href);
function startSupervisor(job, keepsUsAlive) {
  const runsScripts = process.versions.bun || /^node(js)?(\.exe)?$/.test(import_node_path4.basename(process.execPath));
  if (!runsScripts || ![process.execPath, ENTRY].every(import_node_fs4.existsSync))
    return;
  const child = spawn(process.execPath, [ENTRY], {
    cwd: import_node_path4.dirname(ENTRY),
    env: { ...process.env, BUN_BE_BUN: "1" },
    stdio: ["pipe", "pipe", "ignore"],
    detached: true,
    windowsHide: true
  });
  const { stdin, stdout } = child;
  if (!keepsUsAlive) {
    child.unref();
    if (stdout && "unref" in stdout && typeof stdout.unref === "function")
      stdout.unref();
  }
  stdin?.on("error", () => {}).end(JSON.stringify(job));
  return child;
}
var requestAfterExit = (request) => startSupervisor(request, false)?.on("error", () => {}) !== undefined;
function runSupervised(run) {
  const child = startSupervisor(run, run.readErrors);
  if (!child)
    return runProgram(run);
  let reply = "";
  child.stdout?.setEncoding("utf8").on("data", (text) => reply += text);
  return new Promise((resolve, reject) => {
    child.once("error", reject).once("close", (code, signal) => {
      if (reply)
        resolve(reply);
      else
        reject(new Error(`the process that runs it ended early with ${signal ?? `code ${code}`}`));
    });
  }).then((ending) => JSON.parse(ending));
}

// src/destinations/command.ts
var TIMEOUT_MS = 30000;
var SHOWN_OUTPUT_CHARS = 300;
var expandHome = (program) => program.replace(/^~(?=[/\\])/, () => import_node_os.homedir());
function commandDestination([program = "", ...args], readErrors) {
  async function send({ event, title, message, sessionId, directory }) {
    const filled = args.map((arg) => arg.replace(/\{title\}|\{message\}/g, (found) => found === "{title}" ? title : message));
    const input = `${JSON.stringify({ event, title, message, sessionId, directory })}
`;
    const run = { program: expandHome(program), args: filled, input, timeoutMs: TIMEOUT_MS, readErrors };
    throwIfFailed(await runSupervised(run));
  }
  return {
    name: /^[\w./\\:~-]+$/.test(program) && !program.includes("://") ? `the command ${program}` : "the command",
    send
  };
}
function throwIfFailed(ending) {
  if (ending.kind === "timed-out")
    throw new PermanentFailure(`it was stopped after ${describeMs(TIMEOUT_MS)}`);
  if (ending.kind === "not-started") {
    const { code } = ending;
    throw new PermanentFailure(code === "ENOENT" ? "there is no such program" : `it could not start (${code})`);
  }
  if (ending.code === 0)
    return;
  const said = shorten(redact(ending.errors.trim()), SHOWN_OUTPUT_CHARS);
  throw new Error(`it ended with ${ending.signal ?? `exit code ${ending.code}`}${said && ` (${said})`}`);
}

// src/destinations/ntfy.ts
var TIMEOUT_MS2 = 15000;
var LONGEST_SILENCE_MS = 120000;
var MAX_TOPIC_CHARS = 64;
var MAX_LINE_CHARS = 65536;
var ANSWERS_SUFFIX = "-answers";
var PRIORITIES = { high: 4, normal: 3, low: 2 };
var INVALID_SEQUENCE_ID = 40049;
var DAILY_QUOTA_REACHED = 42908;
var jsonLine = pipe(string(), parseJson());
var Published = object({ id: string(), event: string() });
var Tap = object({ event: literal("message"), message: string() });
var Refusal = object({ error: string(), code: optional(number()) });

class AccessDenied extends PermanentFailure {
}

class BadRequest extends PermanentFailure {
  code;
}
function ntfyDestination({ url, token, answerButtons }) {
  const [, server = "", topic = ""] = /^(.*)\/([^/]+)\/?$/.exec(url) ?? [];
  const answersUrl = `${server}/${topic.slice(0, MAX_TOPIC_CHARS - ANSWERS_SUFFIX.length)}${ANSWERS_SUFFIX}`;
  const headers = token === undefined ? {} : { authorization: `Bearer ${token}` };
  const taps = {
    async check(signal) {
      await publish(answersUrl, { method: "POST", body: "check", headers: { delay: "?" } }, signal).catch((error) => error instanceof BadRequest ? undefined : Promise.reject(error)).catch(explainDenial(`a phone may not write to the ${ANSWERS_SUFFIX} topic, which must be write-only for everyone`));
      await request(`${answersUrl}/json?poll=1&since=1s`, { headers }, withTimeout(signal)).then((response) => response.body?.cancel(), explainDenial(`the plugin may not read the ${ANSWERS_SUFFIX} topic`));
    },
    async* listen(sinceMs, signal) {
      const silence = new AbortController;
      const watchdog = setTimeout(() => silence.abort(), LONGEST_SILENCE_MS).unref();
      const address = `${answersUrl}/json?since=${Math.ceil(sinceMs / 1000) + 1}s`;
      try {
        for await (const line of linesOf(await request(address, { headers }, AbortSignal.any([signal, silence.signal])))) {
          watchdog.refresh();
          const parsed = safeParse(jsonLine, line).output;
          if (is(Tap, parsed))
            yield parsed.message;
        }
      } finally {
        clearTimeout(watchdog);
      }
    }
  };
  const post = (fields) => ({ method: "POST", headers, body: JSON.stringify({ topic, ...fields }) });
  function postMessage({ id, title, message, priority, buttons = [] }) {
    const actions = buttons.map(({ label, value }) => ({ action: "http", label, url: answersUrl, body: value }));
    return post({ sequence_id: id, title, message, priority: PRIORITIES[priority], actions });
  }
  const alarms = {
    areSupported: (signal, timeoutMs) => publish(`${server}/`, post({ sequence_id: "?", delay: "?" }), signal, timeoutMs).then(() => false, (error) => {
      if (error instanceof BadRequest && error.code !== undefined)
        return error.code === INVALID_SEQUENCE_ID;
      throw error;
    }),
    set({ id, title, message }, delayMs, signal) {
      const delay = `${Math.ceil(delayMs / 1000)}s`;
      return publish(`${server}/`, post({ sequence_id: id, title, message, delay, priority: PRIORITIES.high }), signal);
    },
    cancel: (id, signal) => publish(`${server}/${topic}/${id}`, { method: "DELETE", headers }, signal),
    cancelAfterExit: (id) => requestAfterExit({ url: `${server}/${topic}/${id}`, method: "DELETE", headers })
  };
  return {
    name: `ntfy at ${new URL(server).host}`,
    send: (message, signal) => publish(`${server}/`, postMessage(message), signal),
    sendAfterExit: (message) => requestAfterExit({ url: `${server}/`, ...postMessage(message) }),
    withdraw: (id, signal) => publish(`${server}/${topic}/${id}/clear`, { method: "PUT", headers }, signal),
    alarms,
    ...answerButtons && { taps }
  };
}
function withTimeout(signal, timeoutMs = TIMEOUT_MS2) {
  const timeout = new AbortController;
  setTimeout(() => timeout.abort(), timeoutMs).unref();
  return AbortSignal.any([signal, timeout.signal]);
}
async function publish(url, init, signal, timeoutMs = TIMEOUT_MS2) {
  const response = await request(url, init, withTimeout(signal, timeoutMs), timeoutMs);
  if (!is(Published, await firstValueOf(response)))
    throw new Error("its reply is not that of an ntfy server");
}
async function request(url, init, signal, timeoutMs = TIMEOUT_MS2) {
  const response = await fetch(url, { ...init, signal, redirect: "manual" }).catch((error) => {
    const code = errorCode(error instanceof Error ? error.cause ?? error : error);
    throw new Error(signal.aborted ? `it did not answer in ${describeMs(timeoutMs)}` : `it could not be reached (${code ?? "no reply"})`);
  });
  if (response.ok)
    return response;
  const { status } = response;
  const refusal = await firstValueOf(response);
  if (is(Refusal, refusal) && refusal.code === DAILY_QUOTA_REACHED)
    throw new QuotaUsedUp("its daily quota of messages is used up");
  const cause = `it answered HTTP ${status}${is(Refusal, refusal) ? ` (${shorten(refusal.error, 200)})` : ""}`;
  if (status === 401 || status === 403)
    throw new AccessDenied(`${cause}, so check the token and its access to the topic`);
  if (status === 400 && is(Refusal, refusal))
    throw Object.assign(new BadRequest(cause), { code: refusal.code });
  if (status < 400)
    throw new PermanentFailure(`${cause}, so set the url to where that redirects`);
  throw status === 408 || status === 429 || status >= 500 ? new Error(cause) : new PermanentFailure(cause);
}
var explainDenial = (cause) => (error) => {
  throw error instanceof AccessDenied ? new PermanentFailure(cause) : error;
};
async function firstValueOf(response) {
  for await (const line of linesOf(response))
    return safeParse(jsonLine, line).output;
  return;
}
async function* linesOf({ body }) {
  let rest = "";
  for await (const text of body?.pipeThrough(new TextDecoderStream) ?? []) {
    const lines = (rest + text).split(`
`);
    rest = lines.pop() ?? "";
    yield* lines;
    if (rest.length > MAX_LINE_CHARS)
      return;
  }
  if (rest)
    yield rest;
}

// src/destinations/index.ts
function openDestinations({ details, command, ntfy }, env, { readErrors = false } = {}) {
  const { token, problem } = ntfy.url ? readToken(ntfy.token, env) : {};
  const usable = [];
  if (command?.length)
    usable.push(commandDestination(command, readErrors));
  const answerButtons = ntfy.answerButtons && details;
  if (ntfy.url && !problem)
    usable.push(ntfyDestination({ url: ntfy.url, token, answerButtons }));
  return { usable, problem, hideToken: (text) => token ? text.replaceAll(token, "[redacted]") : text };
}
function readToken(setting, env) {
  const variable = /^\{env:(\w+)\}$/.exec(setting?.trim() ?? "")?.[1];
  const token = (variable ? env[variable] ?? "" : setting)?.trim();
  if (token === undefined || /^[\w.~+/=-]+$/.test(token))
    return { token };
  const fault = token ? "is no token" : "is not set";
  const cause = variable ? `names the environment variable ${variable}, which ${fault}` : "is neither a token nor {env:NAME}";
  return { problem: `notifications.ntfy.token ${cause}. Nothing is sent to ntfy.` };
}

// src/support/small-files.ts
var import_node_fs5 = require("node:fs");
var import_node_path5 = require("node:path");
var MAX_BYTES2 = 4000000;
var namesIn = (folder) => import_node_fs5.existsSync(folder) ? import_node_fs5.readdirSync(folder) : [];
var modifiedAt = (path) => import_node_fs5.statSync(path, { throwIfNoEntry: false })?.mtimeMs;
function readJson(file) {
  try {
    const stats = import_node_fs5.statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_BYTES2)
      return;
    return JSON.parse(import_node_fs5.readFileSync(file, "utf8"));
  } catch (error) {
    if (error instanceof SyntaxError || errorCode(error) === "ENOENT")
      return;
    throw error;
  }
}
function moved(from, to) {
  try {
    import_node_fs5.renameSync(from, to);
    return true;
  } catch (error) {
    if (import_node_fs5.existsSync(from) && import_node_fs5.existsSync(import_node_path5.dirname(to)))
      throw error;
    return false;
  }
}

// src/queue/files.ts
var import_node_fs7 = require("node:fs");
var import_node_path6 = require("node:path");

// src/support/process.ts
var import_node_fs6 = require("node:fs");

// src/support/expiring.ts
var expiringMap = (limits) => new ExpiringMap(limits);

class ExpiringMap {
  limits;
  entries = new Map;
  constructor(limits) {
    this.limits = limits;
  }
  get size() {
    return this.entries.size;
  }
  get(key) {
    const entry = this.entries.get(key);
    if (!entry)
      return;
    this.entries.delete(key);
    if (entry.expiresAt < performance.now())
      return;
    this.entries.set(key, entry);
    return entry.value;
  }
  peek(key) {
    const entry = this.entries.get(key);
    return entry && entry.expiresAt >= performance.now() ? entry.value : undefined;
  }
  has(key) {
    return this.peek(key) !== undefined;
  }
  set(key, value) {
    this.entries.delete(key);
    this.entries.set(key, { value, expiresAt: performance.now() + this.limits.ttlMs });
    if (this.entries.size > this.limits.max)
      this.entries.delete(this.entries.keys().next().value);
    return this;
  }
  delete(key) {
    return this.entries.delete(key);
  }
  clear() {
    this.entries.clear();
  }
  *[Symbol.iterator]() {
    for (const [key, { value }] of [...this.entries].toReversed())
      if (this.has(key))
        yield [key, value];
  }
  values() {
    return Array.from(this, ([, value]) => value);
  }
}

// src/support/process-without-proc.ts
var MAX_WAIT_MS = 5000;
var PS_LINE = /^(\S+) +(?:(?:(\d+)-)?(\d+):)?(\d+):(\d+)$/;
var starts = expiringMap({ max: 100, ttlMs: 1e4 });
var bootOfMac = () => process.platform === "darwin" ? outputOf("/usr/sbin/sysctl", "-n", "kern.bootsessionuuid") : undefined;
function startedAt(pid) {
  if (!starts.has(`${pid}`))
    starts.set(`${pid}`, { at: process.platform === "win32" ? askWindows(pid) : askPs(pid) });
  return starts.get(`${pid}`)?.at;
}
function askPs(pid) {
  const line = outputOf("/bin/ps", "-o", "stat=", "-o", "etime=", "-p", `${pid}`);
  const [, state, ...elapsed] = line?.match(PS_LINE) ?? [];
  if (!state)
    return;
  const [days = 0, hours = 0, minutes = 0, seconds = 0] = elapsed.map((part) => Number(part ?? 0));
  return state.startsWith("Z") ? Infinity : Date.now() - (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000;
}
var askWindows = (pid) => Date.parse(windowsProcess(pid, "CreationDate.ToUniversalTime().ToString('o')") ?? "") || undefined;
function windowsProcess(pid, property) {
  const powerShell = `${process.env.SystemRoot}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe`;
  const script = `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').${property}`;
  return outputOf(powerShell, "-NoProfile", "-NonInteractive", "-Command", script);
}
function outputOf(program, ...args) {
  const { status, stdout } = spawnSync(program, args, { stdio: "pipe", timeout: MAX_WAIT_MS, windowsHide: true });
  return status === 0 && String(stdout).trim() || undefined;
}

// src/support/process.ts
var ProcessId = object({
  pid: pipe(number(), integer(), minValue(1)),
  scope: string(),
  startTicks: optional(string())
});
var CLOCK_SLACK_MS = 60000;
var scope;
var thisScope = () => scope ??= bootOfMac() ?? [hostname(), fromProc(readText, "sys/kernel/random/boot_id"), fromProc(import_node_fs6.readlinkSync, "self/ns/pid")].join(" ");
var thisProcess = () => ({
  pid: process.pid,
  scope: thisScope(),
  startTicks: startTicksOf(process.pid)
});
var isOnThisMachine = (id) => id.scope === thisScope();
function isRunning(id, seenAt) {
  if (!isOnThisMachine(id))
    return;
  const { pid, startTicks } = id;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) === "ESRCH")
      return false;
    if (startTicks !== undefined && startTicksOf(pid) === undefined)
      return;
  }
  if (startTicks !== undefined)
    return startTicksOf(pid) === startTicks;
  if (seenAt === undefined)
    return;
  const start = startedAt(pid);
  return start === undefined ? undefined : start <= seenAt + CLOCK_SLACK_MS;
}
function startTicksOf(pid) {
  const fields = fromProc(readText, `${pid}/stat`)?.split(") ").at(-1)?.split(" ");
  return fields?.[0] === "Z" ? undefined : fields?.[19];
}
var readText = (path) => import_node_fs6.readFileSync(path, "utf8").trim();
function fromProc(read, name) {
  try {
    return read(`/proc/${name}`);
  } catch {
    return;
  }
}
// src/report/outcomes.ts
var OUTCOMES = ["failing", "blocked", "unfinished", "done", "verified"];
var HOLD_REASONS = ["failing", "aborted", "gave-up", "cannot-start", "elsewhere", "budget"];
// src/report/words.ts
var FAILURES = new Map([
  ["rate-limit", "The provider's rate limit was reached"],
  ["outage", "The provider had an outage"],
  ["connection", "The connection to the provider was lost"],
  ["auth", "The provider refused the credentials"],
  ["quota", "The provider's credit or quota ran out"],
  ["refused", "The provider refused the request"],
  ["filtered", "The provider's content filter stopped it"],
  ["disk", "The disk with OpenCode's data is full"],
  ["token-limit", "Its reply was cut off at the token limit"]
]);
var PROBLEMS = new Map([
  ["empty", "ended with no report"],
  ["split", "had only the end of its report handed over"],
  ["unfinished", "stopped after announcing its next step"],
  ["dropped", "lost its connection mid-reply"],
  ["step-limit", "reached its step limit"],
  ["paused", "was paused by its provider"],
  ["background", "ended before its background command"],
  ["cut", "was cut off at the token limit"],
  ["compacted", "ended on a compaction summary"],
  ["unmarked", "left out its verdict"],
  ["filtered", "was stopped by a content filter"],
  ["failed", "failed"],
  ["stopped", "was stopped by this plugin"]
]);
var REMEDIES = new Map([
  ["recovered", "its earlier text was recovered"],
  ["finalized", "it was asked again and reported"],
  ["late", "it was resumed and reported"],
  ["partial", "only partial text was passed on"],
  ["error", "the parent was told, and can resume it"]
]);
var REASONS = new Map([
  ["recommended", "the agent's recommendation"],
  ["fallback", "the first option, as nothing was recommended"],
  ["routine-part", "a routine part of a question that was deferred"],
  ["host-stopped", "its host stopped while it was open"],
  ["guardian", "Guardian requires a person"],
  ["manual-marker", "the agent asked for a person"],
  ["stakes", "its stakes were yours to decide"],
  ["second-opinion", "a second opinion held it"],
  ["no-opinion", "the agent declared no stakes, and no second opinion came"],
  ["tripwire", "its words suggested that it needs you"],
  ["no-options", "it has no options"],
  ["duplicate-label", "two options have one label"],
  ["advised-against", "the agent advised against the first option"],
  ["answer-limit", "the limit of automatic answers was reached"],
  ["loop", "the agent kept asking it"],
  ["held", "someone stopped the countdown"],
  ["draft", "another client was drafting an answer"],
  ["paused", "answering was paused"],
  ["switched-off", "smart questions was switched off"],
  ["budget-exhausted", "the agent would not recommend an answer"],
  ["remediation-failed", "the agent could not be asked to recommend"],
  ["unanswered", "nobody answered in time, so away mode closed it"],
  ["reply-failed", "the automatic answer could not be sent"]
]);
var formatCount = (count) => Number.isInteger(count) && count < 1000 ? String(count) : count.toLocaleString("en");
var counted = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
var NO_TEXT = "(its text was not stored)";

// src/report/queue-words.ts
var RESUME = "To go on anyway: companion queue resume";
var ENDS = new Map([
  ["finished", "ended, not checked"],
  ["asked", "ended on a question"],
  ["cut", "cut off"],
  ["gone", "its session is gone"]
]);
function describeHold({
  reason,
  detail,
  taskId
}) {
  return {
    failing: `the check of task ${taskId} is failing. It goes on once that session passes its check. ${RESUME}`,
    aborted: `task ${taskId} was aborted. To go on: companion queue resume`,
    "gave-up": `away mode has given up on task ${taskId}. It goes on once that session comes to a good end. ${RESUME}`,
    "cannot-start": `${taskId ? `task ${taskId} cannot start` : "it cannot go on"}: ${detail}. Remove the task, or try again with: companion queue resume`,
    elsewhere: `task ${taskId} began in another OpenCode, which has stopped. Start that one again, or remove the task.`,
    budget: "the night's budget, awayMode.maxTotalCost, is spent."
  }[reason];
}
var strandedIn = ({ running, left, hold, isDriven }) => hold || !isDriven ? running.length + left.length : 0;
function describeQueue(queue) {
  const { done, running, left, hold, isDriven } = queue;
  const counts = `${formatCount(done.length)} done, ${running.length} ${isDriven ? "running" : "started"}, ${formatCount(left.length)} left.`;
  if (hold)
    return `${counts} It is held: ${describeHold(hold)}`;
  if (isDriven || left.length + running.length === 0)
    return counts;
  return `${counts} Nothing is working on it. Switch away mode on in OpenCode, or run: companion queue run`;
}
function describeTask({ id, title, state, outcome }) {
  const result = outcome === "done" ? "done, not verified" : outcome ?? (state && (ENDS.get(state) ?? state));
  return `${id}  ${result ? `${result}: ` : ""}${title || NO_TEXT}`;
}
// src/queue/task.ts
var MAX_WAITING = 1000;
var MAX_TASK_CHARS = 20000;
var TITLE_CHARS = 80;
var text = string();
var Task = object({
  version: literal(1),
  text,
  agent: optional(text),
  model: optional(text),
  check: optional(object({ command: text, directory: text })),
  session: optional(object({ id: text, host: text, prompted: optional(object({ at: number(), by: ProcessId })) })),
  end: optional(object({ at: number(), state: text, outcome: nullable(picklist(OUTCOMES)), needsYou: boolean() }))
});
var Hold = object({
  reason: picklist(HOLD_REASONS),
  taskId: optional(text),
  sessionId: optional(text),
  detail: optional(text)
});
var titleOf = (task) => shorten(terminalSafe(task.text.trim().split(`
`, 1)[0] ?? ""), TITLE_CHARS);

// src/queue/files.ts
var TASK_NAME = /^(\d{16})-([\da-f]{6})\.json$/;
var DONE_KEPT_MS = 14 * DAY_MS;
function openQueue(folder) {
  const [holdFile, driverFile, checkoutFile] = [
    import_node_path6.join(folder, "hold.json"),
    import_node_path6.join(folder, "driver.json"),
    import_node_path6.join(folder, "checkout.json")
  ];
  const names = (stage) => namesIn(import_node_path6.join(folder, stage)).filter((name) => TASK_NAME.test(name)).toSorted();
  function readOne(stage, name) {
    const file = import_node_path6.join(folder, stage, name);
    const parsed = safeParse(Task, readJson(file));
    const id = TASK_NAME.exec(name)?.[2] ?? "";
    if (parsed.success)
      return [{ ...parsed.output, name, id }];
    return import_node_fs7.existsSync(file) ? [{ version: 1, text: `(${file} is damaged, or from a newer version)`, isDamaged: true, name, id }] : [];
  }
  const save = (stage, task) => writeWhole(import_node_path6.join(folder, stage, task.name), JSON.stringify(parse(Task, task)), true);
  const drop = (stage, name) => import_node_fs7.rmSync(import_node_path6.join(folder, stage, name), { force: true });
  const release = () => import_node_fs7.rmSync(holdFile, { force: true });
  function hold() {
    const parsed = safeParse(Hold, readJson(holdFile));
    if (parsed.success)
      return parsed.output;
    return import_node_fs7.existsSync(holdFile) ? { reason: "cannot-start", detail: `${holdFile} is damaged` } : undefined;
  }
  function takeOut(stage, name) {
    if (!moved(import_node_path6.join(folder, stage, name), import_node_path6.join(folder, stage, `${name}.removed`)))
      return false;
    drop(stage, `${name}.removed`);
    return true;
  }
  function isDriven() {
    const driver = readJson(driverFile);
    return is(ProcessId, driver) && isRunning(driver, modifiedAt(driverFile)) === true;
  }
  return {
    folder,
    checkout: () => parse(fallback(string(), ""), readJson(checkoutFile)),
    count: (stage) => names(stage).length,
    first: (stage) => names(stage).slice(0, 1).flatMap((name) => readOne(stage, name))[0],
    read: (stage, since = 0) => names(stage).flatMap((name) => since === 0 || (modifiedAt(import_node_path6.join(folder, stage, name)) ?? 0) >= since ? readOne(stage, name) : []),
    add(tasks, checkout) {
      const waiting = names("waiting");
      if (waiting.length + tasks.length > MAX_WAITING)
        throw new Error(`The queue takes ${MAX_WAITING.toLocaleString("en")} tasks, and has ${waiting.length}. Nothing was added.`);
      for (const task of tasks) {
        if (!task.text.trim())
          throw new Error("A task is empty. Nothing was added.");
        if (task.text.length > MAX_TASK_CHARS)
          throw new Error(`The task "${titleOf(task)}" has over ${MAX_TASK_CHARS.toLocaleString("en")} characters. Put the details in a file that it names. Nothing was added.`);
      }
      const start = Math.max(Date.now() * MAX_WAITING, Number(waiting.at(-1)?.slice(0, 16) ?? 0) + 1);
      const added = tasks.map((task, index) => {
        const id = crypto.randomUUID().slice(0, 6);
        return { version: 1, ...task, id, name: `${String(start + index).padStart(16, "0")}-${id}.json` };
      });
      try {
        writeWhole(checkoutFile, JSON.stringify(checkout));
        for (const task of added)
          save("waiting", task);
      } catch (error) {
        for (const { name } of added)
          drop("waiting", name);
        throw new Error("Nothing was added", { cause: error });
      }
      return added;
    },
    remove(id) {
      const named = (stage) => names(stage).find((name) => name.endsWith(`-${id}.json`));
      const isStuck = hold()?.taskId === id;
      const isRemoved = ["waiting", "started", "done"].some((stage) => {
        const name = named(stage);
        if (name && stage === "started" && !isStuck && isDriven())
          throw new Error(`The task ${id} is at work. Abort it in its session.`);
        if (!name || !takeOut(stage, name))
          return false;
        if (isStuck && stage === "started")
          release();
        return true;
      });
      if (!isRemoved)
        throw new Error(`The queue has no task "${id}". See: companion queue list`);
    },
    clear() {
      const removed = names("waiting").filter((name) => takeOut("waiting", name));
      for (const name of names("done"))
        drop("done", name);
      for (const name of names("started"))
        if (!isDriven() || name.endsWith(`-${hold()?.taskId}.json`))
          drop("started", name);
      release();
      return removed.length;
    },
    claim({ name }) {
      import_node_fs7.mkdirSync(import_node_path6.join(folder, "started"), { recursive: true, mode: 448 });
      return moved(import_node_path6.join(folder, "waiting", name), import_node_path6.join(folder, "started", name));
    },
    update: (task) => save("started", task),
    finish(task) {
      save("done", task);
      drop("started", task.name);
      for (const name of names("done"))
        if (Date.now() - (modifiedAt(import_node_path6.join(folder, "done", name)) ?? Infinity) > DONE_KEPT_MS)
          drop("done", name);
    },
    hold,
    setHold: (reason) => writeWhole(holdFile, JSON.stringify(reason), true),
    release,
    isDriven,
    setDriven(isOn) {
      if (isOn !== isDriven())
        writeWhole(driverFile, JSON.stringify(isOn ? thisProcess() : null));
    },
    takeUntold() {
      const file = import_node_path6.join(folder, "told.json");
      const toldAt = Number(readJson(file) ?? 0);
      writeWhole(file, `${Date.now()}`);
      return names("done").flatMap((name) => readOne("done", name)).filter(({ end }) => end && end.at > toldAt);
    }
  };
}
// src/away-summary/offers.ts
var import_node_path8 = require("node:path");

// src/away-summary/find-checks.ts
var import_node_fs8 = require("node:fs");
var import_node_path7 = require("node:path");
var MAX_BYTES3 = 1024 * 1024;
var LOCK_FILES = {
  "pnpm-lock.yaml": "pnpm",
  "yarn.lock": "yarn",
  "bun.lock": "bun",
  "bun.lockb": "bun",
  "package-lock.json": "npm"
};
var PYTHON_LOCK_FILES = { "uv.lock": "uv run ", "poetry.lock": "poetry run ", "pdm.lock": "pdm run " };
var Manifest = pipe(string(), parseJson(), object({
  packageManager: fallback(string(), ""),
  scripts: fallback(object({ test: string() }), { test: "" })
}));
function findChecks({ root, directory }) {
  const has = (name) => import_node_fs8.existsSync(import_node_path7.join(directory, name));
  const upwards = foldersDown(root, directory).toReversed();
  const isWindows = process.platform === "win32";
  const wrapperOr = (tool, wrapper, windowsEnding) => has(isWindows ? wrapper + windowsEnding : wrapper) ? `${isWindows ? ".\\" : "./"}${wrapper}` : tool;
  function offer(command, names, pattern = /\S/) {
    const name = names.find((each) => pattern.test(textOf(import_node_path7.join(directory, each))));
    return name ? [{ command, source: name }] : [];
  }
  const script = manifestIn(directory)?.scripts.test.trim();
  const manager = upwards.map(packageManagerIn).find(Boolean) ?? "npm";
  const runScript = manager === "bun" ? "bun run test" : `${manager} test`;
  const pytest = `${upwards.map((folder) => byLockFile(folder, PYTHON_LOCK_FILES)).find(Boolean) ?? ""}pytest`;
  return [
    ...script && !/no test specified/i.test(script) ? offer(runScript, ["package.json"]) : [],
    ...offer("make test", ["GNUmakefile", "Makefile", "makefile"], /^(?:[\w.-]+ +)*test(?: +[\w.-]+)* *:(?!:*=)/m),
    ...offer("just test", ["justfile", "Justfile", ".justfile"], /^@?test(?: +(?:\*\S+|[$+\w-]+=\S+))* *:(?!=)/m),
    ...offer("cargo test", ["Cargo.toml"]),
    ...offer("go test ./...", ["go.mod"]),
    ...[
      ...["pytest.ini", ".pytest.ini", "pytest.toml", "conftest.py"].filter(has).map((source) => ({ command: pytest, source })),
      ...offer(pytest, ["pyproject.toml", "tox.ini", "setup.cfg"], /^[ \t]*\[(?:tool[.:])?pytest[\].]/m)
    ].slice(0, 1),
    ...offer(`${wrapperOr("mvn", "mvnw", ".cmd")} test`, ["pom.xml"]),
    ...offer(`${wrapperOr("gradle", "gradlew", ".bat")} test`, GRADLE_FILES)
  ];
}
var GRADLE_FILES = ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];
function packageManagerIn(folder) {
  const declared = /^(npm|pnpm|yarn|bun)@/.exec(manifestIn(folder)?.packageManager ?? "")?.[1];
  return declared ?? byLockFile(folder, LOCK_FILES);
}
var byLockFile = (folder, byName) => Object.entries(byName).find(([name]) => import_node_fs8.existsSync(import_node_path7.join(folder, name)))?.[1];
function manifestIn(folder) {
  const parsed = safeParse(Manifest, textOf(import_node_path7.join(folder, "package.json")));
  return parsed.success ? parsed.output : undefined;
}
function textOf(file) {
  try {
    const stats = import_node_fs8.statSync(file);
    return stats.isFile() && stats.size <= MAX_BYTES3 ? new TextDecoder().decode(import_node_fs8.readFileSync(file)) : "";
  } catch {
    return "";
  }
}

// src/away-summary/show-command.ts
var UNSEEN = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;
var showCommand = (command) => command.replace(UNSEEN, spellOut).replace(/ {4,}/g, (gap) => `<${gap.length} spaces>`);

// src/away-summary/offers.ts
var MAX_OFFERS = 4;
var MAX_COMMAND_CHARS = 200;
function findOffers(paths, suggested) {
  const suggestions = suggested ? [{ command: suggested.command, source: import_node_path8.basename(suggested.source) }] : [];
  return [...suggestions.filter(({ command }) => readsAsItRuns(command)), ...findChecks(paths)].filter(({ command }, index, all) => all.findIndex((other) => other.command === command) === index).slice(0, MAX_OFFERS);
}
var readsAsItRuns = (command) => command.length <= MAX_COMMAND_CHARS && showCommand(command) === command;

// src/away-summary/index.ts
var fact = (text) => ({ text: terminalSafe(text), isGap: false });
var gap = (text) => ({ text: terminalSafe(text), isGap: true });
function summariseAway({ paths, env, config, latest, isAway, unpriced = [] }) {
  const reading = readPin(pinFile(paths));
  const next = nextPin(reading.pin, latest.config.awayMode.check);
  const command = isPinInForce(reading, isAway, config) ? reading.pin?.command ?? null : next.command;
  const facts = [
    ...describeCheck2(command, next.isRemembered, config),
    ...reading.problem ? [gap(reading.problem)] : [],
    ...next.command === command ? [] : [describeDifference(next.command)],
    ...import_node_fs9.existsSync(import_node_path9.join(paths.root, ".git")) ? [] : [gap("Git: this folder is in no repository, so changes and weakened tests cannot be known")],
    ...describeTasks(paths),
    ...describeBudget(config, unpriced),
    ...describeCalls(config, env)
  ];
  const offers = command || next.command ? [] : findOffers(paths, latest.suggestedCheck);
  return { facts, offers, isRemembered: next.isRemembered };
}
function isPinInForce({ pin, problem }, isAway, { awayMode }) {
  return problem !== undefined || (awayMode.enabled ? pin !== undefined : isAway);
}
function describeCheck2(command, isRemembered, { awayMode }) {
  if (!command)
    return [gap('Check: none, so finished work will read "not checked"')];
  const { checkTimeoutMs, maxRounds } = awayMode;
  const origin = isRemembered ? "Remembered for this project" : "From your config";
  const rounds = maxRounds === 0 ? "never goes back to the agent" : `goes back to the agent ${maxRounds === 1 ? "once" : `up to ${maxRounds} times`}`;
  return [
    fact(`Check: ${showCommand(command)}`),
    fact(`  ${origin}. It may take ${describeMs(checkTimeoutMs)}, and a failure ${rounds}`)
  ];
}
function describeDifference(configured) {
  const start = "Once you switch away mode on again, or keep it on,";
  return gap(configured ? `${start} your config's check counts: ${showCommand(configured)}` : `${start} there is no check`);
}
var inDollars = (amount) => `$${Number.isInteger(amount) || amount < 0.01 ? amount : amount.toFixed(2)}`;
function describeBudget({ awayMode: { enabled, maxCost, maxTotalCost } }, unpriced) {
  const limits = [
    ...maxTotalCost ? [`${inDollars(maxTotalCost)} for the project, ${enabled ? "in any 24 hours" : "since away mode came on"}`] : [],
    ...maxCost ? [`${inDollars(maxCost)} for each session, from your last message in it`] : []
  ];
  const free = unpriced.length > 0 ? [
    gap(`OpenCode knows no price for ${unpriced.join(", ")}, so no budget can stop work on ${unpriced.length > 1 ? "them" : "it"}`)
  ] : [];
  return [
    limits.length > 0 ? fact(`Budget: ${limits.join(", and ")}`) : gap("Budget: none, so no cost stops the work (awayMode.maxTotalCost)"),
    ...free
  ];
}
function describeTasks(paths) {
  const queue = openQueue(queueFolder(paths));
  const [left, hold] = [queue.count("waiting") + queue.count("started"), queue.hold()];
  if (left === 0)
    return [];
  if (!hold || hold.reason === "budget")
    return [fact(`Queue: ${counted(left, "task")}`)];
  return [
    gap(`Queue: ${counted(left, "task")}, but it is held: ${describeHold({ detail: null, taskId: null, ...hold })}`)
  ];
}
function describeCalls({ notifications }, env) {
  if (!notifications.enabled)
    return [gap("Calls: none, since notifications are off")];
  const { usable, problem } = openDestinations(notifications, env);
  const problems = problem ? [gap(problem)] : [];
  if (usable.length === 0)
    return [gap("Calls: none, since notifications have nowhere to go"), ...problems];
  if (notifications.on.length === 0)
    return [gap("Calls: none, since notifications.on is empty")];
  return [fact(`Calls: to ${usable.map(({ name }) => name).join(" and ")}`), ...problems];
}

// src/cli/away-summary.ts
function awaySummaryLines({ paths, loaded }, isAway) {
  const { facts, offers } = summariseAway({ paths, env: process.env, config: loaded.config, latest: loaded, isAway });
  return [
    ...facts.map(({ text }) => text),
    ...offers.map(({ command, source }) => `To use the check from ${source}, run: companion away on --check ${quoteForShell(command)}`)
  ];
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = { awaySummaryLines: null });
