import * as z from "zod/mini";
import { TYPE_NAMES } from "../model/types.js";
import { contract, typeName } from "./definition.js";

const SIZED_TYPE = "^(Decimal\\(\\s*[0-9]+\\s*,\\s*-?[0-9]+\\s*\\)|FixedSizeBinary\\(\\s*[0-9]+\\s*\\))$";

/** For editors: driftgate.schema.json. */
export function contractJsonSchema(): object {
  const schema = z.toJSONSchema(contract, {
    target: "draft-7",
    override({ zodSchema, jsonSchema }) {
      if (zodSchema === typeName) jsonSchema.anyOf = [{ enum: [...TYPE_NAMES] }, { pattern: SIZED_TYPE }];
    },
  });
  return { title: "driftgate contract", ...schema };
}
