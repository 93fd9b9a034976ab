"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
const require_check = require("./check.js");
// src/model/batch.ts
const Tag = {
	NULL: 0,
	NUMBER: 1,
	BOOLEAN: 2,
	MOMENT: 3,
	TIME: 4,
	NESTED: 5,
	LONG_NUMBER: 6,
	TEXT: 7,
	BYTES: 8,
	JSON: 9
};
const isContainer = ({ type }) => type === "Struct" || type === "List" || type === "Map";
function batchColumns(columns, parent) {
	return columns.flatMap((column, place) => {
		const own = {
			name: parent ? require_core.childPath(parent.name, parent.type, column.name) : column.name,
			type: column.type,
			path: [...parent?.path ?? [], column],
			places: [...parent?.places ?? [], place],
			isRepeated: parent !== void 0 && (parent.isRepeated || parent.type !== "Struct")
		};
		return isContainer(column) ? [own, ...batchColumns(column.fields ?? [], own)] : own;
	});
}
function comparedColumns({ format, columns }) {
	return batchColumns(columns).filter(({ name, type }) => !require_core.isStrayIndex(name) && (type !== "Variant" || format === "sqlite"));
}
// build/kernels/batch.js
var batch_default = Buffer.from("AGFzbQEAAAABNAhgBH9/f38Bf2ACf38Bf2AEf39/fwBgBX9/f39/AX9gAABgAX8AYAF/AX9gBn9/f39/fwADDQwAAQQFAgADAwIGBwEFAwEAYAZTD38BQQALfAFEAAAAAAAAAAALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAsHaAkIaGFzTmFub3MDDQhhbGxvY2F0ZQAJCXVzZVN5bnRheAAECXJlYWRDZWxscwAGCGhhc2hSb3dzAAgIdGFnc1VzZWQACwl1c2VWZWN0b3IACgt1c2VTZXR0aW5ncwADBm1lbW9yeQIACAECDAELCqM8DKQXAwZ/AX4IfCAALQAAQS1GIgYgAGoiByABTwRAQf8BDwsgBkUgASAAa0EKTyIEIAAtAARBLUZxcQRAQf8BIQMgBCICBEAgAP0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRB/wdxQe8GRiECCwJAIAIEfyAALQAHQS1GBSACCwR/IwAtAI4CQQFGBUEAC0UNACAAQQhqLQABIAAtAAhBCmxqQZAEayICRSAAQQJqLQABIAAtAAJBCmxqIAAtAAEgAC0AAEEKbGpB5ABsakHQoANrIgRFIABBBWotAAEgAC0ABUEKbGpBkARrIgVBAWtBC0tycgR/QQEFIAIgBUH4DWotAABKCw0AIAQgBUEDSCIDayIEQfsobEETdiEGIARB7QJsIARBAnZqIAZrIAZBAnZqIAUgA0EMbGpB0wdsQeoWa0EFdmogAmpB7fQra7dEAAAAAHCZlEGiJAFBACQCQQMhAyABIABrQQpGDQBB/wEhAyAALQAKIgJBIEcgAkHUAEdxDQAgAEELaiIA/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEH/AXFB2wFGIgIEfyAALQACQTpGBSACCyEDIABBCGohBEEAIQICQCADBH8gAC0ABUE6RgUgAwtFIAEgBElyDQAgAEEGai0AASAALQAGQQpsakGQBGshAyAAQQNqLQABIAAtAANBCmxqQZAEayIFQTtKIAAtAAEgAC0AAEEKbGpBkARrIgZBF0pyIANBO0pyDQAjASAGQTxsIAVqQTxsIANqQegHbLegJAFBACQCIAQhAiAAQQlqIAFPBH9BAQUgAC0ACEEuRwsNACAAQQlqIgT9AAQA/QwwMDAwMDAwMDAwMDAwMDAw/XH9DAoKCgoKCgoKCgoKCgoKCgr9Jv1kQX9zaCIDQRBGBEADQCADIARqIgIgAUkEfyACLQAAQTBrQQpJBUEACwRAIANBAWohAwwBCwsLQQAhAiADIAEgBGsiBCADIARIGyIERSAEQQlKcg0AIABBCWohAkEAIQMDQCADIARIBEAgCkEIIAQgA2siBSAFQQhKGyIFQQN0QdAMaisDAPwGfiACIANqKQMAQgggBax9QgOGhkKPnrz48OHDhw+DQoEUfkIIiEL/gfyH8J/A/wCDQoGAkAN+QhCIQv//g4Dw/z+DQoGAgICA4gl+QiCIfCEKIANBCGohAwwBCwsjASAKp0EAIARrQQN0QZgNaisDAPwDbCICQcCEPW64oCQBIAJBwIQ9cCQCIABBCWogBGohAgtB/wEhAyACRQ0AQQMhAyABIAJGBH9BAQUgAkEBaiABRgR/IAItAABB2gBGBUEACwsNACACLQAAIQQgAkEGaiABRiIABEAgAi0AA0E6RiEACyAABEAgAv0ABAT9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBA3FBA0YhAAtB/wEhAyAEQS1HIARBK0dxBH9BAQUgAv0ABAH9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBA3FBA0cLBH9BAAVBASACQQNqIAFGIAAbC0UNACAABH8gAkEEai0AASACLQAEQQpsakGQBGsFQQALIgBBO0ogAkEBai0AASACLQABQQpsakGQBGsiAUEXSnINACMBRAAAAAAATO1ARAAAAAAATO3AIARBK0YbIAAgAUE8bGq3oqEkAUEDIQMLIAMPCyAH/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEF/c2giBEEQRgRAA0AgBCAHaiIIIAFJBH8gCC0AAEEwa0EKSQVBAAsEQCAEQQFqIQQMAQsLCyAEIAEgB2siCCAEIAhIGyIERQRAIAEgAGsiAUEERiICuCQBQQJB/wEgAiAAKAIAQaDAgIECciICQfTk1asGRnEgAUEFRiACQebCsZsHRnEgACgCAUGgwICBAnJB4djNqwZGcXIbDwsgBCAHaiIILQAAIAJHIAEgCEtxBEBEAAAAAAAAAAAkAUEEQf8BIAZFIARBAkZxBH9BACEDIABBCGohAiAA/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEH/AXFB2wFGIgQEQCAALQACQTpGIQQLAkAgBAR/IAAtAAVBOkYFIAQLRSABIAJJcg0AIABBA2otAAEgAC0AA0EKbGpBkARrIgRBO0ogAC0AASAALQAAQQpsakGQBGsiBUEXSnIgAEEGai0AASAALQAGQQpsakGQBGsiBkE7SnINACMBIAVBPGwgBGpBPGwgBmpB6Adst6AkAUEAJAIgAiEDIABBCWogAU8Ef0EBBSAALQAIQS5HCw0AIABBCWoiAv0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBf3NoIgNBEEYEQANAIAIgA2oiBCABSQR/IAQtAABBMGtBCkkFQQALBEAgA0EBaiEDDAELCwsgAyABIAJrIgIgAiADShshAkEAIQMgAkUgAkEJSnINACAAQQlqIQQDQCACIANKBEAgCkEIIAIgA2siBSAFQQhKGyIFQQN0QdAMaisDAPwGfiADIARqKQMAQgggBax9QgOGhkKPnrz48OHDhw+DQoEUfkIIiEL/gfyH8J/A/wCDQoGAkAN+QhCIQv//g4Dw/z+DQoGAgICA4gl+QiCIfCEKIANBCGohAwwBCwsjASAKp0EAIAJrQQN0QZgNaisDAPwDbCIDQcCEPW64oCQBIANBwIQ9cCQCIABBCWogAmohAwsgASADRgVBAAsbDwsgBy0AAEEwRiIIIARBAUpxIARBE0pyBEBB/wEPC0EAIQADQCAAIARIBEAgCkEIIAQgAGsiCSAJQQhKGyIJQQN0QdAMaisDAPwGfiAAIAdqKQMAQgggCax9QgOGhkKPnrz48OHDhw+DQoEUfkIIiEL/gfyH8J/A/wCDQoGAkAN+QhCIQv//g4Dw/z+DQoGAgICA4gl+QiCIfCEKIABBCGohAAwBCwsgBCAHaiABRgRAIAq6IguaIAsgBhskAUEGQQEgCkL/////////D1YbDwsgBCAHakEBaiIHIAFPBEBB/wEPCyAH/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEF/c2giAEEQRgRAA0AgACAHaiIJIAFJBH8gCS0AAEEwa0EKSQVBAAsEQCAAQQFqIQAMAQsLCyAAIAEgB2siCSAAIAlIGyEJIAgEQANAIAUgCUgEfyAFIAdqLQAAQTBGBUEACwRAIAVBAWohBQwBCwsLIAcgCWogAUkgCUEUSnJBACAEIAgbIAlqIAVrIgBBEkpyBEBB/wEPCyAAQQ9KIgAEQCADRSEACyAABH8gAkEuRwR/QQEFIAFBAWstAABBMEYLBUEACwRAQf8BDwtBACEBA0AgASAJSARAIApBCCAJIAFrIgIgAkEIShsiAkEDdEHQDGorAwD8Bn4gASAHaikDAEIIIAKsfUIDhoZCj568+PDhw4cPg0KBFH5CCIhC/4H8h/CfwP8Ag0KBgJADfkIQiEL//4OA8P8/g0KBgICAgOIJfkIgiHwhCiABQQhqIQEMAQsLIApC/////////w9XBHwgCrkgCUEDdEHQDGorAwCjBSAKuSILIAlBA3RB0AxqKwMAIg2jIhAgDaIhDCAQIBBEAAAAAgAAoEGiIg4gDiAQoaEiDqEhESANIA1EAAAAAgAAoEGiIg8gDyANoaEiD6EhEiAQIAsgDKEgDiAPoiAMoSAOIBKioCARIA+ioCARIBKioKEgCiAL/AZ9uaAgDaOgCyILmiALIAYbJAFBBkEBIAAbC/MDAQF7IAEgAGtBJEcEQEEAIQEFQQAhAQJAIAAtAAhBLUcEf0EBBSAALQANQS1HCw0AIAAtABJBLUcEf0EBBSAALQAXQS1HCw0AIAD9AAQAIgL9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0mIAL9DCAgICAgICAgICAgICAgICD9UP0MYWFhYWFhYWFhYWFhYWFhYf1x/QwGBgYGBgYGBgYGBgYGBgYG/Sb9UP1kQf+9A0YEfyAA/QAEECIC/QwwMDAwMDAwMDAwMDAwMDAw/XH9DAoKCgoKCgoKCgoKCgoKCgr9JiAC/QwgICAgICAgICAgICAgICAg/VD9DGFhYWFhYWFhYWFhYWFhYWH9cf0MBgYGBgYGBgYGBgYGBgYGBv0m/VD9ZEH7/gNGBUEACwR/IAD9AAQUIgL9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0mIAL9DCAgICAgICAgICAgICAgICD9UP0MYWFhYWFhYWFhYWFhYWFhYf1x/QwGBgYGBgYGBgYGBgYGBgYG/Sb9UP1kQff/A0YFQQALIQELCyABRQRAQQAPCyAA/QAEACAA/QAEEP1OIAD9AAQU/U79DCAgICAgICAgICAgICAgICD9Tv1jCwcAQcwOJA4LBgAgACQACxgAIAAkCSABJAogAkEARyQLIANBAEckDAuaBQIGfwF7IwkgAi0AAEcEQCABIAJGBEBBAA8LIAEtAABBIHJB+wBGBEBB/wEPCyADBEAgASACQS4gA0ECRhAAIQEjBSAAQQN0aiMBOQMAIAFBBEYgAUEDRnIjAkEAR3EEQCMNRQRAIwZBACMDQQJ0/AsAC0EBJA0jBiAAQQJ0aiMCNgIACwVBByEBCyABDwsgASEEAkADQCACIARLBEAgBCAE/QAEACIKIwn9D/0jIAojCv0P/SP9UP1kIgZoaiACSSEFIAYNAiAEQRBqIQQMAQsLQQAhBQsgBQRAQf8BDwsgASEEIAIhBQNAIAQgBUkEfyAELQAAIgZBCUYgBkEgRnIFQQALBEAgBEEBaiEEDAELCwNAIAQgBUkEfyAFQQFrLQAAIgZBCUYgBkEgRnIFQQALBEAgBUEBayEFDAELCwJ/IAQgBUYEQCMALQCDAkEARwwBCyMAIAQtAABqLQAABH8gBCEGQQAhBCAFIAZrIQgjAEGcAmohBwJAA0AgBygCACIFBEAgBSAIRgR/IAdBBGohCUEAIQUCfwNAIAUgCEgEQEEAIAUgCWotAAAgBSAGai0AAEcNAhogBUEBaiEFDAELC0EBCwVBAAsNAiAHIAcoAgBBBGpqIQcgBEEBaiEEDAELC0F/IQQLIARBAE4FQQALCwRAQQAPCyADRSADQQNGcgRAQQcPCyABIAJGBEBBAA8LIANBBEYEfyABIAIQAQVBAAsEQEEHDwsgASACQS5BABAAIgFBBEYgAUEDRnIEfyMALQCCAgVBAQsEQEH/ASEBBSMFIABBA3RqIwE5AwAgAUEERiABQQNGciMCQQBHcQRAIw1FBEAjBkEAIwNBAnT8CwALQQEkDSMGIABBAnRqIwI2AgALCyABC7cKBBV/BHsEfgF8IwBBgAJqIARqLQAAIQggA0UiBgRAIwxFIQYLIANBAUYiBUUEQCADQQJGIQULIAUEQCMMRSEFCyAFBEAjAC0AggJFIQULIwghGCMEIRYjBSEVIwchFEEAJA0gACAIQS5GIAUgBRsiEwR/IAKtIh5CIIYgHoQhHyMAKQMwIwAzATiEQgBSBH9BAAUjCCENIwUhDCMHIQsjAyEKIAAhBQNAIAcgCkkEQAJAIAUpAwAgH30iIachCSAhQiCIpyAJayIIQQFrQQdLDQAgCSANaikDACIgQrDgwIGDhoyYMIVCCCAIrH1CA4aGIR5BASAIQQFKICCnQf8BcUEwRiIIIAgbIB5C9uzZs+fOnbv2AHwgHoRCgIGChIiQoMCAf4NCAFIbDQAgCyAHQQN0IghqICE3AwAgCCAMaiAeQo+evPjw4cOHD4NCgRR+QgiIQv+B/Ifwn8D/AINCgYCQA35CEIhC//+DgPD/P4NCgYCAgIDiCX5CIIintzkDACAHQQFqIQcgASAFaiEFDAILCwsjBEEBIAf8CwAgBwsFQQALIhkgAWxqIQcjAyEOA0AgDiAZSwRAAkAgBgRAIwghDSMEIQwjByELIwAhCiMJIRIjCf0PIRojCv0PIR1BAEEHIwAtAIMCGyERIAchBSMDIRADQCAQIBlLBEAgDSAFKAIAIAJrIglqIggtAAAhByAI/QAEACEcIAj9AAQQIRsgEiANIAUoAgQgAmsiCGotAABGBH8gHCAa/SMgHCAd/SP9UP1kIBsgGv0jIBsgHf0j/VD9ZEEQdHJoIAggCWtJBUEACyAIIAlLIg8gByAKai0AACAHQSBNcnFyRQRAIAsgGUEDdGoiByAJNgIAIAcgCDYCBCAMIBlqQQcgESAPGzoAACAZQQFqIRkgASAFaiEFDAILCwsgACABIBlsaiEHIA4gGUYNAQsgGCAHKAIAIAJrIglqIQwgGCAHKAIEIAJrIghqIQsgFCAZQQN0aiAJrSAIrUIghoQ3AwAgCyAMSyIFBEAgDC0AAEEgSyEFCyATQQAgBQR/IwAgDC0AAGotAABFBSAFCxsEQCAVIBlBA3RqQQEgCCAJayIJdEEBayAM/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEF/c3EiBWggCSAFGyEIRAAAAAAAAPC/ISICQCAJQQ9KBH9BAQUgDC0AAEEwRiAIQQFKcQsNACAFBH8gBSAFQQFrcSIFRQRAIAggDGotAABBLkchBQsgBUUEQCAIRSEFCyAFIAggCUEBa0YgBRsFQQALDQAgDP0ABAD9DA8PDw8PDw8PDw8PDw8PDw/9TkGQDv0ABAAgCSAIIAlIayIF/Q/9biIaIBogCP0P/Sv9cf0O/QwBCgEKAQoBCgEKAQoBCgEK/ZUBQQj9jQFBoA79AAQA/boBIhogGv2FAUGwDv0ABAD9ugEiGv0bAawgGv0bAKxCgMLXL358uSAFIAhrQQN0QdAMaisDAKMhIgsgIjkDACAiRAAAAAAAAAAAZgRAQQEhBQUgDCALQS4gA0ECRhAAIQUjBSAZQQN0aiMBOQMAIAVBBEYgBUEDRnIjAkEAR3EEQCMNRQRAIwZBACMDQQJ0/AsAC0EBJA0jBiAZQQJ0aiMCNgIACwsFIwwEfyAZIAwgCyADEAUFIBkgDCALIAMgBBAHCyEFCyAWIBlqIAU6AAAgFyAFQf8BcUH/AUZqIRcgGUEBaiEZIAEgB2ohBwwCCwsLIBcLoQUCBn8BeyABIQUgAiEGA0AgBSAGSQR/IAUtAAAiB0EJRiAHQSBGcgVBAAsEQCAFQQFqIQUMAQsLA0AgBSAGSQR/IAZBAWstAAAiB0EJRiAHQSBGcgVBAAsEQCAGQQFrIQYMAQsLAn8gBSAGRgRAIwAtAIMCQQBHDAELIwAgBS0AAGotAAAEfyAFIQdBACEFIAYgB2shCSMAQZwCaiEKAkADQCAKKAIAIgYEQCAGIAlGBH8gCkEEaiEIQQAhBgJ/A0AgBiAJSARAQQAgBiAIai0AACAGIAdqLQAARw0CGiAGQQFqIQYMAQsLQQELBUEACw0CIAogCigCAEEEamohCiAFQQFqIQUMAQsLQX8hBQsgBUEATgVBAAsLBEBBAA8LIwsEfyABLQAAQSBGBUEACwR/IwkgAi0AAEcFQQALBEAjByAAQQN0aiABQQFqIgEjCGs2AgALIANFBEAjCSACLQAARgRAAkADQCABIAJJBEAgASAB/QAEACILIwn9D/0jIAsjCv0P/SP9UP1kIgNoaiACSSEAIAMNAiABQRBqIQEMAQsLQQAhAAsFQQAhAAtB/wFBByAAGw8LIANBBEYEfyABIAIQAQVBAAsEQEEHDwsjAC0AggIEQEH/AQ8LA0AgAUEBaiACSQR/IAEtAABBIEYFQQALBEAgAUEBaiEBDAELCyABIAIjAEGAAmogBGotAAAgA0ECRhAAIgJB/wFHBEAjByAAQQN0aiABIwhrNgIACyACQQFGBH8jAEGAAmogBGotAABBLkcFQQALBEAjByAAQQN0akIANwMACyMFIABBA3RqIwE5AwAgAkEERiACQQNGciMCQQBHcQRAIw1FBEAjBkEAIwNBAnT8CwALQQEkDSMGIABBAnRqIwI2AgALIAILnAkDAn4GfwF8A0AgASAISwRAIAAgCEEDdGoiBikDACEEIAYgAgR+IAIgCEECdGoiBigCBCEKIAYoAgAhBwNAIAcgCkkEQCAEQpX4qfqXt96bnn9+IgQgBEIgiIVCk/vnsobXv/RWfiIEIARCHYiFIQUCfkKJkvOd/8z5hOoAIwQgB2otAAAiC0UNABogC0EGTwRAIwcgB0EDdGoiBigCACEJQQAgAyAGKAIEIAlrIgYbBH5CiZLznf/M+YTqAAUjCCAJaiEJAn4gBkEBaqxCz9bTvtLHq9lCfiIEIAZFDQAaA0AgBkEISgRAIAQgCSkDAIVClfip+pe33puef34iBCAEQiCIhUKT++eyhte/9FZ+IgQgBEIdiIUhBCAGQQhrIQYgCUEIaiEJDAELCyAEIAkpAwBCCCAGrH1CA4aGhUKV+Kn6l7fem55/fiIEIARCIIiFQpP757KG17/0Vn4iBCAEQh2IhQsgC0EHSa18CwwBC0KJkvOd/8z5hOoAQoqS853/zPmE6gAgAxsjBSAHQQN0aisDAEQAAAAAAAAAAKAiDCAMYg0AGiAMvSIEIARCIIiFQtGFmu/6z5SH0QB8QpX4qfqXt96bnn9+IgQgBEIgiIVCk/vnsobXv/RWfiIEIARCHYiFIgQgC0EBRg0AGiALrSAEIwYEfyALQQNGIgYgC0EERiAGGwVBAAsEfiMGIAdBAnRqNQIABUIAC0IIhnx8QpX4qfqXt96bnn9+IgQgBEIgiIVCk/vnsobXv/RWfiIEIARCHYiFCyAFhSEEIAdBAWohBwwBCwsgBEIBfEKV+Kn6l7fem55/fiIEIARCIIiFQpP757KG17/0Vn4iBCAEQh2IhQUgBEKV+Kn6l7fem55/fiIEIARCIIiFQpP757KG17/0Vn4iBCAEQh2IhSEFAn5CiZLznf/M+YTqACMEIAhqLQAAIglFDQAaIAlBBk8EQCMHIAhBA3RqIgYoAgAhB0EAIAMgBigCBCAHayIGGwR+QomS853/zPmE6gAFIwggB2ohBwJ+IAZBAWqsQs/W077Sx6vZQn4iBCAGRQ0AGgNAIAZBCEoEQCAEIAcpAwCFQpX4qfqXt96bnn9+IgQgBEIgiIVCk/vnsobXv/RWfiIEIARCHYiFIQQgBkEIayEGIAdBCGohBwwBCwsgBCAHKQMAQgggBqx9QgOGhoVClfip+pe33puef34iBCAEQiCIhUKT++eyhte/9FZ+IgQgBEIdiIULIAlBB0mtfAsMAQtCiZLznf/M+YTqAEKKkvOd/8z5hOoAIAMbIwUgCEEDdGorAwBEAAAAAAAAAACgIgwgDGINABogDL0iBCAEQiCIhULRhZrv+s+Uh9EAfEKV+Kn6l7fem55/fiIEIARCIIiFQpP757KG17/0Vn4iBCAEQh2IhSIEIAlBAUYNABogCa0gBCMGBH8gCUEDRiIGIAlBBEYgBhsFQQALBH4jBiAIQQJ0ajUCAAVCAAtCCIZ8fEKV+Kn6l7fem55/fiIEIARCIIiFQpP757KG17/0Vn4iBCAEQh2IhQsgBYULNwMAIAhBAWohCAwBCwsLdwEEfyAAQfz///8DSwRAAAsjDkEEaiIBIABBE2pBcHFBBGsiAGoiAj8AIgNBEHRBD2pBcHEiBEsEQCADIAIgBGtB//8DakGAgHxxQRB2IgQgAyAEShtAAEEASARAIARAAEEASARAAAsLCyMOIAIkDiAANgIAIAELGgAgACQDIAEkBCACJAUgAyQGIAQkByAFJAgLtAECAX8DeyAAIAFq/QwAAAAAAAAAAAAAAAAAAAAA/QsAAP0M/////////////////////yEDIAAhAgNAIAIgACABakkEQCADIAL9AAQAIgX9DAEBAQEBAQEBAQEBAQEBAQH9cf13IQMgBCAF/XkhBCACQRBqIQIMAQsLIAT9DAYGBgYGBgYGBgYGBgYGBgb9LP1TQQBHQQF0IAP9DAYGBgYGBgYGBgYGBgYGBgb9Jv1TQQBHcgsLlgYLAEGACAsg//////////////////////////////////////////8AQcEICwwfHB8eHx4fHx4fHh8AQdwICwIMAQBB6AgL9wECAAAA8AAAAGoAYQBuAHUAYQByAHkAIAAgACAAZgBlAGIAcgB1AGEAcgB5ACAAIABtAGEAcgBjAGgAIAAgACAAIAAgAGEAcAByAGkAbAAgACAAIAAgACAAbQBhAHkAIAAgACAAIAAgACAAIABqAHUAbgBlACAAIAAgACAAIAAgAGoAdQBsAHkAIAAgACAAIAAgACAAYQB1AGcAdQBzAHQAIAAgACAAIABzAGUAcAB0AGUAbQBiAGUAcgAgAG8AYwB0AG8AYgBlAHIAIAAgACAAbgBvAHYAZQBtAGIAZQByACAAIABkAGUAYwBlAG0AYgBlAHIAIAAgAEHsCgsBnABB+AoLkwECAAAAjAAAAG0AbwBuAGQAYQB5ACAAIAAgACAAdAB1AGUAcwBkAGEAeQAgACAAIAB3AGUAZABuAGUAcwBkAGEAeQAgAHQAaAB1AHIAcwBkAGEAeQAgACAAZgByAGkAZABhAHkAIAAgACAAIABzAGEAdAB1AHIAZABhAHkAIAAgAHMAdQBuAGQAYQB5ACAAIAAgACAAQZQMCzoBAgICAgICAgMEBAQEBAQEBAQEBAQEBAQFBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgcIAEHWDAuiAfA/AAAAAAAAJEAAAAAAAABZQAAAAAAAQI9AAAAAAACIw0AAAAAAAGr4QAAAAACAhC5BAAAAANASY0EAAAAAhNeXQQAAAABlzc1BAAAAIF+gAkIAAADodkg3QgAAAKKUGm1CAABA5ZwwokIAAJAexLzWQgAANCb1awxDAIDgN3nDQUMAoNiFVzR2QwDITmdtwatDAD2RYORY4UNAjLV4Ha8VRABB+Q0LDB8cHx4fHh8fHh8eHwBBkA4LEPDx8vP09fb3+Pn6+/z9/v8AQaAOCx9kAAEAZAABAGQAAQBkAAEAECcBABAnAQAQJwEAECcB", "base64");
// src/support/wasm.ts
const compiled = new WeakMap();
function instantiate(wasm, imports) {
	const module = require_core.obtain(compiled, wasm, () => new WebAssembly.Module(wasm));
	return new WebAssembly.Instance(module, imports).exports;
}
// src/formats/batch/kernel.ts
const SLACK = 64;
const [USES_NUMBERS, USES_BYTES] = [1, 2];
var Area = class {
	exports;
	at = 0;
	size = 0;
	held;
	constructor(exports) {
		this.exports = exports;
	}
	reserve(bytes) {
		this.held = void 0;
		if (bytes + SLACK <= this.size) return this.at;
		this.size = 2 * bytes + SLACK;
		this.at = this.exports.allocate(this.size);
		return this.at;
	}
	load({ buffer, byteOffset, byteLength }, bytes = byteLength) {
		const at = this.reserve(bytes);
		new Uint8Array(this.exports.memory.buffer).set(new Uint8Array(buffer, byteOffset, Math.min(bytes, byteLength)), at);
		return at;
	}
	loadOnce(view) {
		if (this.held !== view) this.load(view);
		this.held = view;
		return this.at;
	}
	copyTo({ buffer, byteOffset }, bytes) {
		new Uint8Array(buffer, byteOffset, bytes).set(new Uint8Array(this.exports.memory.buffer, this.at, bytes));
	}
};
var VectorKernel = class {
	exports;
	tags;
	numbers;
	nanos;
	ranges;
	bytes;
	constructor(exports) {
		this.exports = exports;
		this.tags = this.area();
		this.numbers = this.area();
		this.nanos = this.area();
		this.ranges = this.area();
		this.bytes = this.area();
	}
	area() {
		return new Area(this.exports);
	}
	load({ length, tags, numbers, nanos, ranges, bytes }) {
		const used = this.exports.tagsUsed(this.tags.load(tags, length), length);
		this.exports.useVector(length, this.tags.at, used & USES_NUMBERS ? this.numbers.load(numbers, 8 * length) : this.numbers.reserve(8 * length), nanos ? this.nanos.load(nanos, 4 * length) : 0, used & USES_BYTES ? this.ranges.load(ranges, 8 * length) : this.ranges.reserve(8 * length), used & USES_BYTES ? this.bytes.loadOnce(bytes) : 0);
	}
};
var BatchKernel = class extends VectorKernel {
	settings = this.area();
	tape = this.area();
	offsets = this.area();
	hashes = this.area();
};
const batchKernel = require_core.once(() => new BatchKernel(instantiate(batch_default)));
// src/formats/batch/builder.ts
const NO_BYTES = Buffer.alloc(0);
const NO_CELLS = {
	tags: new Uint8Array(0),
	numbers: new Float64Array(0),
	ranges: new Uint32Array(0)
};
const EXACT_DIGITS = 15;
var VectorBuilder = class {
	length = 0;
	tags = NO_CELLS.tags;
	numbers = NO_CELLS.numbers;
	ranges = NO_CELLS.ranges;
	nanos;
	borrowed;
	own = NO_BYTES;
	used = 0;
	reset(borrowed) {
		this.length = 0;
		this.used = 0;
		this.nanos = void 0;
		this.borrowed = borrowed;
		return this;
	}
	finish(offsets) {
		const { length, tags, numbers, nanos, ranges } = this;
		return {
			length,
			tags,
			numbers,
			nanos,
			ranges,
			bytes: this.borrowed ?? this.own.subarray(0, this.used),
			offsets
		};
	}
	get byteLength() {
		return this.used;
	}
	reserve(count) {
		if (this.length + count <= this.tags.length) return;
		const size = Math.max(this.length + count, 2 * this.tags.length, 16);
		const memory = new ArrayBuffer(17 * size);
		this.numbers = copied(this.numbers, new Float64Array(memory, 0, size));
		this.ranges = copied(this.ranges, new Uint32Array(memory, 8 * size, 2 * size));
		this.tags = copied(this.tags, new Uint8Array(memory, 16 * size));
		this.nanos &&= copied(this.nanos, new Uint32Array(size));
	}
	addNull() {
		this.add(Tag.NULL, 0);
	}
	add(tag, number, nanos = 0) {
		if (this.length === this.tags.length) this.reserve(1);
		this.tags[this.length] = tag;
		this.numbers[this.length] = number;
		if (nanos > 0 || this.nanos) this.nanosArray()[this.length] = nanos;
		this.length++;
	}
	addText(text, tag = Tag.TEXT, number = 0) {
		this.makeRoom(3 * text.length);
		this.addRange(tag, number, this.own.write(text, this.used));
	}
	addBytes(bytes, start, end, tag = Tag.TEXT, number = 0) {
		this.makeRoom(end - start);
		const { own, used } = this;
		if (end - start > 48) own.set(bytes.subarray(start, end), used);
		else for (let at = start; at < end; at++) own[used + at - start] = bytes[at];
		this.addRange(tag, number, end - start);
	}
	addDecimal(digits) {
		const number = Number(digits);
		const plain = digits.includes(".") ? digits.replace(/\.?0*$/, "").replace(/^(-?)\./, "$10.") : digits;
		if (plain.includes(".") ? plain.replace(/^[-0.]+|\./g, "").length <= EXACT_DIGITS : Number.isSafeInteger(number)) this.add(Tag.NUMBER, number);
		else this.addText(plain, Tag.LONG_NUMBER, number);
	}
	addCell({ tags, numbers, nanos, ranges, bytes }, cell) {
		const tag = tags[cell];
		if (tag < Tag.LONG_NUMBER) this.add(tag, numbers[cell] ?? 0, nanos?.[cell]);
		else this.addBytes(bytes, ranges[2 * cell], ranges[2 * cell + 1], tag, numbers[cell] ?? 0);
	}
	addPicked(source, indexes, tag) {
		this.reserve(indexes.length);
		const { length: at } = this;
		if (tag === void 0) pickTags(this.tags, at, source.tags, indexes);
		else this.tags.fill(tag, at, at + indexes.length);
		if (source.numbers.length > 0) pickNumbers(this.numbers, at, source.numbers, indexes);
		if (source.bytes.length > 0) pickRanges(this.ranges, at, source.ranges, indexes, this.share(source.bytes));
		else if (source.ranges.length > 0) this.ranges.fill(0, 2 * at, 2 * (at + indexes.length));
		if (source.nanos) {
			const nanos = this.nanosArray();
			for (let cell = 0; cell < indexes.length; cell++) nanos[at + cell] = source.nanos[indexes[cell]] ?? 0;
		}
		this.length += indexes.length;
	}
	addSlice(source, start, end) {
		this.reserve(end - start);
		const { length: at, ranges } = this;
		this.tags.set(source.tags.subarray(start, end), at);
		this.numbers.set(source.numbers.subarray(start, end), at);
		if (source.nanos) this.nanosArray().set(source.nanos.subarray(start, end), at);
		this.length += end - start;
		if (source.ranges.length === 0) return;
		if (source.bytes.length === 0) return void ranges.fill(0, 2 * at, 2 * this.length);
		const from = source.ranges.subarray(2 * start, 2 * end);
		const [first, last] = source.numbers.length > 0 ? [0, source.bytes.length] : [from[0] ?? 0, from.at(-1) ?? 0];
		shiftRanges(ranges, 2 * at, from, this.share(source.bytes.subarray(first, last)) - first);
	}
	nanosArray() {
		this.nanos ??= new Uint32Array(this.tags.length);
		return this.nanos;
	}
	share(bytes) {
		if (this.used === 0) this.borrowed ??= bytes;
		if (this.borrowed === bytes) return 0;
		this.makeRoom(bytes.length);
		this.own.set(bytes, this.used);
		this.used += bytes.length;
		return this.used - bytes.length;
	}
	makeRoom(bytes) {
		const { borrowed } = this;
		const needed = (borrowed?.length ?? this.used) + bytes;
		if (needed > this.own.length) this.own = copied(this.own.subarray(0, this.used), Buffer.allocUnsafeSlow(Math.max(256, Math.ceil(1.5 * needed))));
		if (!borrowed) return;
		this.own.set(borrowed);
		this.used = borrowed.length;
		this.borrowed = void 0;
	}
	addRange(tag, number, bytes) {
		this.add(tag, number);
		this.ranges[2 * this.length - 2] = this.used;
		this.used += bytes;
		this.ranges[2 * this.length - 1] = this.used;
	}
};
function copied(from, to) {
	to.set(from);
	return to;
}
function shiftRanges(to, at, from, shift) {
	for (let index = 0; index < from.length; index++) to[at + index] = from[index] + shift;
}
function pickTags(to, at, from, indexes) {
	for (let cell = 0; cell < indexes.length; cell++) {
		const index = indexes[cell];
		to[at + cell] = index < 0 ? Tag.NULL : from[index];
	}
}
function pickNumbers(to, at, from, indexes) {
	for (let cell = 0; cell < indexes.length; cell++) {
		const index = indexes[cell];
		if (index >= 0) to[at + cell] = from[index];
	}
}
function pickRanges(to, at, from, indexes, shift) {
	for (let cell = 0, out = 2 * at; cell < indexes.length; cell++, out += 2) {
		const index = 2 * indexes[cell];
		to[out] = index < 0 ? 0 : from[index] + shift;
		to[out + 1] = index < 0 ? 0 : from[index + 1] + shift;
	}
}
// src/formats/batch/cells.ts
const LAST_MOMENT = 864e13;
const MOST_REMEMBERED_DAYS = 5e4;
const MOST_ROWS = 8192;
const MOST_CELLS = 1 << 19;
const batchRows = (columns) => Math.max(64, Math.min(MOST_ROWS, Math.floor(MOST_CELLS / (columns || 1))));
const rangeText = ({ bytes, ranges }, cell) => bytes.toString("utf8", ranges[2 * cell], ranges[2 * cell + 1]);
function cellText(vector, cell, type) {
	const number = vector.numbers[cell];
	switch (vector.tags[cell]) {
		case Tag.NULL: return null;
		case Tag.NUMBER:
		case Tag.NESTED: return numberText(number);
		case Tag.BOOLEAN: return number ? "true" : "false";
		case Tag.MOMENT: return momentText(number, vector.nanos?.[cell] ?? 0, type);
		case Tag.TIME: return timeText(number, vector.nanos?.[cell] ?? 0, type);
		case Tag.BYTES: return vector.bytes.toString("hex", vector.ranges[2 * cell], vector.ranges[2 * cell + 1]).replace(/../g, "\\x$&");
		default: return rangeText(vector, cell);
	}
}
function numberText(number) {
	const text = String(number);
	if (!(Math.abs(number) < 1e-6 && Math.abs(number) >= 1e-38)) return text;
	const [, sign, first, rest = "", exponent] = /^(-?)(\d)(?:\.(\d+))?e-(\d+)$/.exec(text) ?? [];
	return `${sign}0.${"0".repeat(Number(exponent) - 1)}${first}${rest}`;
}
const days = new Map();
function dayText(day) {
	if (days.size > MOST_REMEMBERED_DAYS) days.clear();
	return require_core.obtain(days, day, () => new Date(day * require_check.DAY_MS).toISOString().replace(/^\+0*|T.*/g, ""));
}
function momentText(milliseconds, nanos, type) {
	if (!(Math.abs(milliseconds) <= LAST_MOMENT)) return milliseconds < 0 ? "-infinity" : "infinity";
	const day = Math.floor(milliseconds / require_check.DAY_MS);
	const ofDay = milliseconds - day * require_check.DAY_MS;
	if (ofDay + nanos === 0 && !require_core.isTimestamp(type)) return dayText(day);
	return `${dayText(day)} ${clockText(ofDay, nanos)}${type.includes("UTC") ? "+00" : ""}`;
}
function timeText(milliseconds, nanos, type) {
	const digits = 3 * [
		"Duration(s)",
		"Duration(ms)",
		"Duration(us)",
		"Duration(ns)"
	].indexOf(type);
	if (digits < 0) return clockText(milliseconds, nanos);
	return `${scaled((BigInt(milliseconds) * 1000000n + BigInt(nanos)) / 10n ** BigInt(9 - digits), digits)} seconds`;
}
const two = (part) => part < 10 ? `0${Math.floor(part)}` : `${Math.floor(part)}`;
function clockText(milliseconds, nanos) {
	const clock = `${two(milliseconds / 36e5)}:${two(milliseconds / 6e4 % 60)}:${two(milliseconds / 1e3 % 60)}`;
	const fraction = milliseconds % 1e3 * 1e6 + nanos;
	return fraction ? `${clock}.${String(fraction).padStart(9, "0").replace(/0+$/, "")}` : clock;
}
function scaled(value, scale) {
	if (Math.abs(scale) > 100) return `${value}e${-scale}`;
	if (scale <= 0) return String(value * 10n ** BigInt(-scale));
	const digits = String(value < 0n ? -value : value).padStart(scale + 1, "0");
	return `${value < 0n ? "-" : ""}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}
function sameCell(a, i, b, j) {
	const tag = Math.min(a.tags[i], Tag.TEXT);
	if (tag !== Math.min(b.tags[j], Tag.TEXT)) return false;
	if (tag === Tag.NULL) return true;
	if (tag >= Tag.LONG_NUMBER) return a.bytes.compare(b.bytes, b.ranges[2 * j], b.ranges[2 * j + 1], a.ranges[2 * i], a.ranges[2 * i + 1]) === 0;
	const [x, y] = [a.numbers[i], b.numbers[j]];
	const hasNanos = tag === Tag.MOMENT || tag === Tag.TIME;
	return (x === y || Object.is(x, y)) && (!hasNanos || (a.nanos?.[i] ?? 0) === (b.nanos?.[j] ?? 0));
}
function pickRows(vector, rows) {
	const { offsets } = vector;
	const builder = new VectorBuilder();
	if (!offsets) {
		builder.addPicked(vector, rows);
		return builder.finish();
	}
	const cells = [];
	const ends = new Uint32Array(rows.length + 1);
	for (const [at, row] of rows.entries()) {
		for (let cell = offsets[row]; cell < offsets[row + 1]; cell++) cells.push(cell);
		ends[at + 1] = cells.length;
	}
	builder.addPicked(vector, Uint32Array.from(cells));
	return builder.finish(ends);
}
function batchOf(rows, firstRow, make, lineOf) {
	const made = [];
	const column = (index, picked) => {
		made[index] ??= make(index);
		return picked ? pickRows(made[index], picked) : made[index];
	};
	return {
		rows,
		firstRow,
		column,
		lineOf
	};
}
const TAGS = {
	number: Tag.NUMBER,
	Boolean: Tag.BOOLEAN,
	Date: Tag.MOMENT,
	Timestamp: Tag.MOMENT,
	Time: Tag.TIME,
	Struct: Tag.NESTED,
	List: Tag.NESTED,
	Map: Tag.NESTED,
	Union: Tag.NESTED,
	Variant: Tag.NESTED
};
function cellsOfType({ tags, numbers }, type) {
	const wanted = TAGS[require_core.familyOf(type)];
	const step = /^U?Int/.test(type) ? 1 : type.startsWith("Date") ? require_check.DAY_MS : 0;
	return (cell) => (tags[cell] === Tag.LONG_NUMBER ? Tag.NUMBER : tags[cell]) === wanted && (step === 0 || numbers[cell] % step === 0);
}
// src/formats/batch/hash.ts
function hashRows(vectors, rows, into, { blankIsNull = false } = {}) {
	const kernel = batchKernel();
	const hashes = kernel.hashes.load(into.fill(0, 0, 2 * rows), 8 * rows);
	for (const vector of vectors) {
		kernel.load(vector);
		kernel.exports.hashRows(hashes, rows, vector.offsets ? kernel.offsets.load(vector.offsets) : 0, blankIsNull);
	}
	kernel.hashes.copyTo(into, 8 * rows);
}
// src/formats/batch/table-rows.ts
var table_rows_exports = require_rolldown_runtime.__exportAll({
	folderRows: () => folderRows,
	tableRows: () => tableRows
});
function tableRows(open, schema, options, provenance) {
	if (schema.headerOnly || schema.format === "orc") return void 0;
	const opened = async () => {
		const { format, source } = await open();
		return {
			reader: await require_core.readerOf(format),
			source
		};
	};
	const withParts = async (use) => {
		const { reader, source } = await opened();
		try {
			return await use(await reader.parts?.(source) ?? []);
		} finally {
			source.close();
		}
	};
	return {
		columns: comparedColumns(schema),
		async *batches(columns, parts, { lines, abridged } = {}) {
			const { reader, source } = await opened();
			try {
				const bytes = abridged ? require_core.memorySource(source.name, abridged) : source;
				yield* reader.batches?.(bytes, schema, {
					...options,
					columns,
					parts,
					lines
				}, provenance) ?? [];
			} finally {
				source.close();
			}
		},
		withParts: schema.format === "parquet" ? withParts : void 0
	};
}
function folderRows(liveFiles, schema) {
	let live;
	return {
		columns: comparedColumns(schema),
		async *batches(columns) {
			live ??= liveFiles();
			yield* (await Promise.resolve().then(() => require("./table-batches.js"))).tableBatches(await live, columns);
		}
	};
}
exports.Tag = Tag;
exports.VectorBuilder = VectorBuilder;
exports.VectorKernel = VectorKernel;
exports.batchColumns = batchColumns;
exports.batchKernel = batchKernel;
exports.batchOf = batchOf;
exports.batchRows = batchRows;
exports.cellText = cellText;
exports.cellsOfType = cellsOfType;
exports.comparedColumns = comparedColumns;
exports.folderRows = folderRows;
exports.hashRows = hashRows;
exports.instantiate = instantiate;
exports.isContainer = isContainer;
exports.pickRows = pickRows;
exports.rangeText = rangeText;
exports.sameCell = sameCell;
exports.scaled = scaled;
Object.defineProperty(exports, "table_rows_exports", {
	enumerable: true,
	get: function() {
		return table_rows_exports;
	}
});
