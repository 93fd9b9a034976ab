"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_zlib = require("node:zlib");
const require_reader_arguments = require("./reader-arguments.js");
const require_core = require("./core.js");
const require_syntax = require("./syntax.js");
const require_r = require("./r.js");
// node_modules/web-tree-sitter/web-tree-sitter.js
var __defProp = Object.defineProperty;
var __name = (target, value) => __defProp(target, "name", {
	value,
	configurable: true
});
var Edit = class {
	static {
		__name(this, "Edit");
	}
	startPosition;
	oldEndPosition;
	newEndPosition;
	startIndex;
	oldEndIndex;
	newEndIndex;
	constructor({ startIndex, oldEndIndex, newEndIndex, startPosition, oldEndPosition, newEndPosition }) {
		this.startIndex = startIndex >>> 0;
		this.oldEndIndex = oldEndIndex >>> 0;
		this.newEndIndex = newEndIndex >>> 0;
		this.startPosition = startPosition;
		this.oldEndPosition = oldEndPosition;
		this.newEndPosition = newEndPosition;
	}
	editPoint(point, index) {
		let newIndex = index;
		const newPoint = { ...point };
		if (index >= this.oldEndIndex) {
			newIndex = this.newEndIndex + (index - this.oldEndIndex);
			const originalRow = point.row;
			newPoint.row = this.newEndPosition.row + (point.row - this.oldEndPosition.row);
			newPoint.column = originalRow === this.oldEndPosition.row ? this.newEndPosition.column + (point.column - this.oldEndPosition.column) : point.column;
		} else if (index > this.startIndex) {
			newIndex = this.newEndIndex;
			newPoint.row = this.newEndPosition.row;
			newPoint.column = this.newEndPosition.column;
		}
		return {
			point: newPoint,
			index: newIndex
		};
	}
	editRange(range) {
		const newRange = {
			startIndex: range.startIndex,
			startPosition: { ...range.startPosition },
			endIndex: range.endIndex,
			endPosition: { ...range.endPosition }
		};
		if (range.endIndex >= this.oldEndIndex) {
			if (range.endIndex !== Number.MAX_SAFE_INTEGER) {
				newRange.endIndex = this.newEndIndex + (range.endIndex - this.oldEndIndex);
				newRange.endPosition = {
					row: this.newEndPosition.row + (range.endPosition.row - this.oldEndPosition.row),
					column: range.endPosition.row === this.oldEndPosition.row ? this.newEndPosition.column + (range.endPosition.column - this.oldEndPosition.column) : range.endPosition.column
				};
				if (newRange.endIndex < this.newEndIndex) {
					newRange.endIndex = Number.MAX_SAFE_INTEGER;
					newRange.endPosition = {
						row: Number.MAX_SAFE_INTEGER,
						column: Number.MAX_SAFE_INTEGER
					};
				}
			}
		} else if (range.endIndex > this.startIndex) {
			newRange.endIndex = this.startIndex;
			newRange.endPosition = { ...this.startPosition };
		}
		if (range.startIndex >= this.oldEndIndex) {
			newRange.startIndex = this.newEndIndex + (range.startIndex - this.oldEndIndex);
			newRange.startPosition = {
				row: this.newEndPosition.row + (range.startPosition.row - this.oldEndPosition.row),
				column: range.startPosition.row === this.oldEndPosition.row ? this.newEndPosition.column + (range.startPosition.column - this.oldEndPosition.column) : range.startPosition.column
			};
			if (newRange.startIndex < this.newEndIndex) {
				newRange.startIndex = Number.MAX_SAFE_INTEGER;
				newRange.startPosition = {
					row: Number.MAX_SAFE_INTEGER,
					column: Number.MAX_SAFE_INTEGER
				};
			}
		} else if (range.startIndex > this.startIndex) {
			newRange.startIndex = this.startIndex;
			newRange.startPosition = { ...this.startPosition };
		}
		return newRange;
	}
};
var SIZE_OF_SHORT = 2;
var SIZE_OF_INT = 4;
var SIZE_OF_CURSOR = 4 * SIZE_OF_INT;
var SIZE_OF_NODE = 5 * SIZE_OF_INT;
var SIZE_OF_POINT = 2 * SIZE_OF_INT;
var SIZE_OF_RANGE = 2 * SIZE_OF_INT + 2 * SIZE_OF_POINT;
var ZERO_POINT = {
	row: 0,
	column: 0
};
var INTERNAL = Symbol("INTERNAL");
function assertInternal(x) {
	if (x !== INTERNAL) throw new Error("Illegal constructor");
}
__name(assertInternal, "assertInternal");
function isPoint(point) {
	return !!point && typeof point.row === "number" && typeof point.column === "number";
}
__name(isPoint, "isPoint");
function setModule(module2) {
	C = module2;
}
__name(setModule, "setModule");
var C;
function newFinalizer(handler) {
	try {
		return new FinalizationRegistry(handler);
	} catch (e) {
		console.error("Unsupported FinalizationRegistry:", e);
		return;
	}
}
__name(newFinalizer, "newFinalizer");
var finalizer = newFinalizer((address) => {
	C._ts_lookahead_iterator_delete(address);
});
var LookaheadIterator = class {
	static {
		__name(this, "LookaheadIterator");
	}
	[0] = 0;
	language;
	positioned = false;
	constructor(internal, address, language) {
		assertInternal(internal);
		this[0] = address;
		this.language = language;
		finalizer?.register(this, address, this);
	}
	get currentTypeId() {
		return this.positioned ? C._ts_lookahead_iterator_current_symbol(this[0]) : null;
	}
	get currentType() {
		const id = this.currentTypeId;
		if (id === null) return null;
		return this.language.types[id] ?? C.UTF8ToString(C._ts_language_symbol_name(this.language[0], id));
	}
	delete() {
		finalizer?.unregister(this);
		C._ts_lookahead_iterator_delete(this[0]);
		this[0] = 0;
	}
	reset(language, stateId) {
		if (C._ts_lookahead_iterator_reset(this[0], language[0], stateId)) {
			this.language = language;
			this.positioned = false;
			return true;
		}
		return false;
	}
	resetState(stateId) {
		if (!C._ts_lookahead_iterator_reset_state(this[0], stateId)) return false;
		this.positioned = false;
		return true;
	}
	[Symbol.iterator]() {
		return { next: __name(() => {
			this.positioned = Boolean(C._ts_lookahead_iterator_next(this[0]));
			const value = this.currentType;
			return value === null ? {
				done: true,
				value: ""
			} : {
				done: false,
				value
			};
		}, "next") };
	}
};
function getText(tree, startIndex, endIndex, startPosition) {
	const length = endIndex - startIndex;
	let result = tree.textCallback(startIndex, startPosition);
	if (result) {
		startIndex += result.length;
		while (startIndex < endIndex) {
			const string = tree.textCallback(startIndex, startPosition);
			if (string && string.length > 0) {
				startIndex += string.length;
				result += string;
			} else break;
		}
		if (startIndex > endIndex) result = result.slice(0, length);
	}
	return result ?? "";
}
__name(getText, "getText");
var finalizer2 = newFinalizer((address) => {
	C._ts_tree_delete(address);
});
var Tree = class _Tree {
	static {
		__name(this, "Tree");
	}
	[0] = 0;
	textCallback;
	language;
	constructor(internal, address, language, textCallback) {
		assertInternal(internal);
		this[0] = address;
		this.language = language;
		this.textCallback = textCallback;
		finalizer2?.register(this, address, this);
	}
	copy() {
		const address = C._ts_tree_copy(this[0]);
		return new _Tree(INTERNAL, address, this.language, this.textCallback);
	}
	delete() {
		finalizer2?.unregister(this);
		C._ts_tree_delete(this[0]);
		this[0] = 0;
	}
	get rootNode() {
		C._ts_tree_root_node_wasm(this[0]);
		return unmarshalNode(this);
	}
	rootNodeWithOffset(offsetBytes, offsetExtent) {
		const address = TRANSFER_BUFFER + SIZE_OF_NODE;
		C.setValue(address, offsetBytes, "i32");
		marshalPoint(address + SIZE_OF_INT, offsetExtent);
		C._ts_tree_root_node_with_offset_wasm(this[0]);
		return unmarshalNode(this);
	}
	edit(edit) {
		marshalEdit(edit);
		C._ts_tree_edit_wasm(this[0]);
	}
	walk() {
		return this.rootNode.walk();
	}
	getChangedRanges(other) {
		if (!(other instanceof _Tree)) throw new TypeError("Argument must be a Tree");
		C._ts_tree_get_changed_ranges_wasm(this[0], other[0]);
		const count = C.getValue(TRANSFER_BUFFER, "i32");
		const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		const result = new Array(count);
		if (count > 0) {
			let address = buffer;
			for (let i2 = 0; i2 < count; i2++) {
				result[i2] = unmarshalRange(address);
				address += SIZE_OF_RANGE;
			}
			C._free(buffer);
		}
		return result;
	}
	getIncludedRanges() {
		C._ts_tree_included_ranges_wasm(this[0]);
		const count = C.getValue(TRANSFER_BUFFER, "i32");
		const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		const result = new Array(count);
		if (count > 0) {
			let address = buffer;
			for (let i2 = 0; i2 < count; i2++) {
				result[i2] = unmarshalRange(address);
				address += SIZE_OF_RANGE;
			}
			C._free(buffer);
		}
		return result;
	}
};
var finalizer3 = newFinalizer((handles) => {
	marshalTreeCursor({ handles });
	C._ts_tree_cursor_delete_wasm(0);
});
var TreeCursor = class _TreeCursor {
	static {
		__name(this, "TreeCursor");
	}
	handles = [
		0,
		0,
		0,
		0
	];
	tree;
	constructor(internal, tree) {
		assertInternal(internal);
		this.tree = tree;
		unmarshalTreeCursor(this);
		finalizer3?.register(this, this.handles, this);
	}
	copy() {
		marshalTreeCursor(this);
		C._ts_tree_cursor_copy_wasm(this.tree[0]);
		return new _TreeCursor(INTERNAL, this.tree);
	}
	delete() {
		finalizer3?.unregister(this);
		marshalTreeCursor(this);
		C._ts_tree_cursor_delete_wasm(this.tree[0]);
		this.handles.fill(0);
	}
	get currentNode() {
		marshalTreeCursor(this);
		C._ts_tree_cursor_current_node_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	get currentFieldId() {
		marshalTreeCursor(this);
		return C._ts_tree_cursor_current_field_id_wasm(this.tree[0]);
	}
	get currentFieldName() {
		return this.tree.language.fields[this.currentFieldId];
	}
	get currentDepth() {
		marshalTreeCursor(this);
		return C._ts_tree_cursor_current_depth_wasm(this.tree[0]);
	}
	get currentDescendantIndex() {
		marshalTreeCursor(this);
		return C._ts_tree_cursor_current_descendant_index_wasm(this.tree[0]);
	}
	get nodeType() {
		return this.tree.language.types[this.nodeTypeId] || "ERROR";
	}
	get nodeTypeId() {
		marshalTreeCursor(this);
		return C._ts_tree_cursor_current_node_type_id_wasm(this.tree[0]);
	}
	get nodeStateId() {
		marshalTreeCursor(this);
		return C._ts_tree_cursor_current_node_state_id_wasm(this.tree[0]);
	}
	get nodeId() {
		marshalTreeCursor(this);
		return C._ts_tree_cursor_current_node_id_wasm(this.tree[0]);
	}
	get nodeIsNamed() {
		marshalTreeCursor(this);
		return C._ts_tree_cursor_current_node_is_named_wasm(this.tree[0]) === 1;
	}
	get nodeIsMissing() {
		marshalTreeCursor(this);
		return C._ts_tree_cursor_current_node_is_missing_wasm(this.tree[0]) === 1;
	}
	get nodeText() {
		marshalTreeCursor(this);
		const startIndex = C._ts_tree_cursor_start_index_wasm(this.tree[0]);
		const endIndex = C._ts_tree_cursor_end_index_wasm(this.tree[0]);
		C._ts_tree_cursor_start_position_wasm(this.tree[0]);
		const startPosition = unmarshalPoint(TRANSFER_BUFFER);
		return getText(this.tree, startIndex, endIndex, startPosition);
	}
	get startPosition() {
		marshalTreeCursor(this);
		C._ts_tree_cursor_start_position_wasm(this.tree[0]);
		return unmarshalPoint(TRANSFER_BUFFER);
	}
	get endPosition() {
		marshalTreeCursor(this);
		C._ts_tree_cursor_end_position_wasm(this.tree[0]);
		return unmarshalPoint(TRANSFER_BUFFER);
	}
	get startIndex() {
		marshalTreeCursor(this);
		return C._ts_tree_cursor_start_index_wasm(this.tree[0]);
	}
	get endIndex() {
		marshalTreeCursor(this);
		return C._ts_tree_cursor_end_index_wasm(this.tree[0]);
	}
	gotoFirstChild() {
		marshalTreeCursor(this);
		const result = C._ts_tree_cursor_goto_first_child_wasm(this.tree[0]);
		unmarshalTreeCursor(this);
		return result === 1;
	}
	gotoLastChild() {
		marshalTreeCursor(this);
		const result = C._ts_tree_cursor_goto_last_child_wasm(this.tree[0]);
		unmarshalTreeCursor(this);
		return result === 1;
	}
	gotoParent() {
		marshalTreeCursor(this);
		const result = C._ts_tree_cursor_goto_parent_wasm(this.tree[0]);
		unmarshalTreeCursor(this);
		return result === 1;
	}
	gotoNextSibling() {
		marshalTreeCursor(this);
		const result = C._ts_tree_cursor_goto_next_sibling_wasm(this.tree[0]);
		unmarshalTreeCursor(this);
		return result === 1;
	}
	gotoPreviousSibling() {
		marshalTreeCursor(this);
		const result = C._ts_tree_cursor_goto_previous_sibling_wasm(this.tree[0]);
		unmarshalTreeCursor(this);
		return result === 1;
	}
	gotoDescendant(goalDescendantIndex) {
		marshalTreeCursor(this);
		C._ts_tree_cursor_goto_descendant_wasm(this.tree[0], goalDescendantIndex);
		unmarshalTreeCursor(this);
	}
	gotoFirstChildForIndex(goalIndex) {
		marshalTreeCursor(this);
		C.setValue(TRANSFER_BUFFER + SIZE_OF_CURSOR, goalIndex, "i32");
		const result = C._ts_tree_cursor_goto_first_child_for_index_wasm(this.tree[0]);
		unmarshalTreeCursor(this);
		return result === 1;
	}
	gotoFirstChildForPosition(goalPosition) {
		marshalTreeCursor(this);
		marshalPoint(TRANSFER_BUFFER + SIZE_OF_CURSOR, goalPosition);
		const result = C._ts_tree_cursor_goto_first_child_for_position_wasm(this.tree[0]);
		unmarshalTreeCursor(this);
		return result === 1;
	}
	reset(node) {
		marshalNode(node);
		marshalTreeCursor(this, TRANSFER_BUFFER + SIZE_OF_NODE);
		C._ts_tree_cursor_reset_wasm(node.tree[0]);
		unmarshalTreeCursor(this);
		this.tree = node.tree;
	}
	resetTo(cursor) {
		marshalTreeCursor(this, TRANSFER_BUFFER);
		marshalTreeCursor(cursor, TRANSFER_BUFFER + SIZE_OF_CURSOR);
		C._ts_tree_cursor_reset_to_wasm(this.tree[0], cursor.tree[0]);
		unmarshalTreeCursor(this);
		this.tree = cursor.tree;
	}
};
var Node = class {
	static {
		__name(this, "Node");
	}
	[0] = 0;
	_children;
	_namedChildren;
	constructor(internal, { id, tree, startIndex, startPosition, other }) {
		assertInternal(internal);
		this[0] = other;
		this.id = id;
		this.tree = tree;
		this.startIndex = startIndex;
		this.startPosition = startPosition;
	}
	id;
	startIndex;
	startPosition;
	tree;
	get typeId() {
		marshalNode(this);
		return C._ts_node_symbol_wasm(this.tree[0]);
	}
	get grammarId() {
		marshalNode(this);
		return C._ts_node_grammar_symbol_wasm(this.tree[0]);
	}
	get type() {
		return this.tree.language.types[this.typeId] || "ERROR";
	}
	get grammarType() {
		return this.tree.language.types[this.grammarId] || "ERROR";
	}
	get isNamed() {
		marshalNode(this);
		return C._ts_node_is_named_wasm(this.tree[0]) === 1;
	}
	get isExtra() {
		marshalNode(this);
		return C._ts_node_is_extra_wasm(this.tree[0]) === 1;
	}
	get isError() {
		marshalNode(this);
		return C._ts_node_is_error_wasm(this.tree[0]) === 1;
	}
	get isMissing() {
		marshalNode(this);
		return C._ts_node_is_missing_wasm(this.tree[0]) === 1;
	}
	get hasChanges() {
		marshalNode(this);
		return C._ts_node_has_changes_wasm(this.tree[0]) === 1;
	}
	get hasError() {
		marshalNode(this);
		return C._ts_node_has_error_wasm(this.tree[0]) === 1;
	}
	get endIndex() {
		marshalNode(this);
		return C._ts_node_end_index_wasm(this.tree[0]);
	}
	get endPosition() {
		marshalNode(this);
		C._ts_node_end_point_wasm(this.tree[0]);
		return unmarshalPoint(TRANSFER_BUFFER);
	}
	get text() {
		return getText(this.tree, this.startIndex, this.endIndex, this.startPosition);
	}
	get parseState() {
		marshalNode(this);
		return C._ts_node_parse_state_wasm(this.tree[0]);
	}
	get nextParseState() {
		marshalNode(this);
		return C._ts_node_next_parse_state_wasm(this.tree[0]);
	}
	equals(other) {
		return this.tree === other.tree && this.id === other.id;
	}
	child(index) {
		marshalNode(this);
		C._ts_node_child_wasm(this.tree[0], index);
		return unmarshalNode(this.tree);
	}
	namedChild(index) {
		marshalNode(this);
		C._ts_node_named_child_wasm(this.tree[0], index);
		return unmarshalNode(this.tree);
	}
	childForFieldId(fieldId) {
		marshalNode(this);
		C._ts_node_child_by_field_id_wasm(this.tree[0], fieldId);
		return unmarshalNode(this.tree);
	}
	childForFieldName(fieldName) {
		const fieldId = this.tree.language.fields.indexOf(fieldName);
		if (fieldId !== -1) return this.childForFieldId(fieldId);
		return null;
	}
	fieldNameForChild(index) {
		marshalNode(this);
		const address = C._ts_node_field_name_for_child_wasm(this.tree[0], index);
		if (!address) return null;
		return C.AsciiToString(address);
	}
	fieldNameForNamedChild(index) {
		marshalNode(this);
		const address = C._ts_node_field_name_for_named_child_wasm(this.tree[0], index);
		if (!address) return null;
		return C.AsciiToString(address);
	}
	childrenForFieldName(fieldName) {
		const fieldId = this.tree.language.fields.indexOf(fieldName);
		if (fieldId !== -1 && fieldId !== 0) return this.childrenForFieldId(fieldId);
		return [];
	}
	childrenForFieldId(fieldId) {
		marshalNode(this);
		C._ts_node_children_by_field_id_wasm(this.tree[0], fieldId);
		const count = C.getValue(TRANSFER_BUFFER, "i32");
		const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		const result = new Array(count);
		if (count > 0) {
			let address = buffer;
			for (let i2 = 0; i2 < count; i2++) {
				result[i2] = unmarshalNode(this.tree, address);
				address += SIZE_OF_NODE;
			}
			C._free(buffer);
		}
		return result;
	}
	firstChildForIndex(index) {
		marshalNode(this);
		const address = TRANSFER_BUFFER + SIZE_OF_NODE;
		C.setValue(address, index, "i32");
		C._ts_node_first_child_for_byte_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	firstNamedChildForIndex(index) {
		marshalNode(this);
		const address = TRANSFER_BUFFER + SIZE_OF_NODE;
		C.setValue(address, index, "i32");
		C._ts_node_first_named_child_for_byte_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	get childCount() {
		marshalNode(this);
		return C._ts_node_child_count_wasm(this.tree[0]);
	}
	get namedChildCount() {
		marshalNode(this);
		return C._ts_node_named_child_count_wasm(this.tree[0]);
	}
	get firstChild() {
		return this.child(0);
	}
	get firstNamedChild() {
		return this.namedChild(0);
	}
	get lastChild() {
		return this.child(this.childCount - 1);
	}
	get lastNamedChild() {
		return this.namedChild(this.namedChildCount - 1);
	}
	get children() {
		if (!this._children) {
			marshalNode(this);
			C._ts_node_children_wasm(this.tree[0]);
			const count = C.getValue(TRANSFER_BUFFER, "i32");
			const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			this._children = new Array(count);
			if (count > 0) {
				let address = buffer;
				for (let i2 = 0; i2 < count; i2++) {
					this._children[i2] = unmarshalNode(this.tree, address);
					address += SIZE_OF_NODE;
				}
				C._free(buffer);
			}
		}
		return this._children;
	}
	get namedChildren() {
		if (!this._namedChildren) {
			marshalNode(this);
			C._ts_node_named_children_wasm(this.tree[0]);
			const count = C.getValue(TRANSFER_BUFFER, "i32");
			const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			this._namedChildren = new Array(count);
			if (count > 0) {
				let address = buffer;
				for (let i2 = 0; i2 < count; i2++) {
					this._namedChildren[i2] = unmarshalNode(this.tree, address);
					address += SIZE_OF_NODE;
				}
				C._free(buffer);
			}
		}
		return this._namedChildren;
	}
	descendantsOfType(types, startPosition = ZERO_POINT, endPosition = ZERO_POINT) {
		if (!Array.isArray(types)) types = [types];
		const symbols = [];
		const typesBySymbol = this.tree.language.types;
		for (let i2 = 0, n = typesBySymbol.length; i2 < n; i2++) if (types.includes(typesBySymbol[i2])) symbols.push(i2);
		if (types.includes("ERROR")) symbols.push(65535);
		const symbolsAddress = C._malloc(SIZE_OF_INT * symbols.length);
		for (let i2 = 0, n = symbols.length; i2 < n; i2++) C.setValue(symbolsAddress + i2 * SIZE_OF_INT, symbols[i2], "i32");
		marshalNode(this);
		C._ts_node_descendants_of_type_wasm(this.tree[0], symbolsAddress, symbols.length, startPosition.row, startPosition.column, endPosition.row, endPosition.column);
		const descendantCount = C.getValue(TRANSFER_BUFFER, "i32");
		const descendantAddress = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		const result = new Array(descendantCount);
		if (descendantCount > 0) {
			let address = descendantAddress;
			for (let i2 = 0; i2 < descendantCount; i2++) {
				result[i2] = unmarshalNode(this.tree, address);
				address += SIZE_OF_NODE;
			}
		}
		C._free(descendantAddress);
		C._free(symbolsAddress);
		return result;
	}
	get nextSibling() {
		marshalNode(this);
		C._ts_node_next_sibling_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	get previousSibling() {
		marshalNode(this);
		C._ts_node_prev_sibling_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	get nextNamedSibling() {
		marshalNode(this);
		C._ts_node_next_named_sibling_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	get previousNamedSibling() {
		marshalNode(this);
		C._ts_node_prev_named_sibling_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	get descendantCount() {
		marshalNode(this);
		return C._ts_node_descendant_count_wasm(this.tree[0]);
	}
	get parent() {
		marshalNode(this);
		C._ts_node_parent_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	childWithDescendant(descendant) {
		marshalNode(this);
		marshalNode(descendant, 1);
		C._ts_node_child_with_descendant_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	descendantForIndex(start2, end = start2) {
		if (typeof start2 !== "number" || typeof end !== "number") throw new Error("Arguments must be numbers");
		marshalNode(this);
		const address = TRANSFER_BUFFER + SIZE_OF_NODE;
		C.setValue(address, start2, "i32");
		C.setValue(address + SIZE_OF_INT, end, "i32");
		C._ts_node_descendant_for_index_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	namedDescendantForIndex(start2, end = start2) {
		if (typeof start2 !== "number" || typeof end !== "number") throw new Error("Arguments must be numbers");
		marshalNode(this);
		const address = TRANSFER_BUFFER + SIZE_OF_NODE;
		C.setValue(address, start2, "i32");
		C.setValue(address + SIZE_OF_INT, end, "i32");
		C._ts_node_named_descendant_for_index_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	descendantForPosition(start2, end = start2) {
		if (!isPoint(start2) || !isPoint(end)) throw new Error("Arguments must be {row, column} objects");
		marshalNode(this);
		const address = TRANSFER_BUFFER + SIZE_OF_NODE;
		marshalPoint(address, start2);
		marshalPoint(address + SIZE_OF_POINT, end);
		C._ts_node_descendant_for_position_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	namedDescendantForPosition(start2, end = start2) {
		if (!isPoint(start2) || !isPoint(end)) throw new Error("Arguments must be {row, column} objects");
		marshalNode(this);
		const address = TRANSFER_BUFFER + SIZE_OF_NODE;
		marshalPoint(address, start2);
		marshalPoint(address + SIZE_OF_POINT, end);
		C._ts_node_named_descendant_for_position_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	walk() {
		marshalNode(this);
		C._ts_tree_cursor_new_wasm(this.tree[0]);
		return new TreeCursor(INTERNAL, this.tree);
	}
	edit(edit) {
		const { point, index } = edit.editPoint(this.startPosition, this.startIndex);
		this.startPosition = point;
		this.startIndex = index;
	}
	toString() {
		marshalNode(this);
		const address = C._ts_node_to_string_wasm(this.tree[0]);
		const result = C.AsciiToString(address);
		C._free(address);
		return result;
	}
};
function unmarshalCaptures(query, tree, address, patternIndex, result) {
	for (let i2 = 0, n = result.length; i2 < n; i2++) {
		const captureIndex = C.getValue(address, "i32");
		address += SIZE_OF_INT;
		const node = unmarshalNode(tree, address);
		address += SIZE_OF_NODE;
		result[i2] = {
			patternIndex,
			name: query.captureNames[captureIndex],
			node
		};
	}
	return address;
}
__name(unmarshalCaptures, "unmarshalCaptures");
function marshalNode(node, index = 0) {
	let address = TRANSFER_BUFFER + index * SIZE_OF_NODE;
	C.setValue(address, node.id, "i32");
	address += SIZE_OF_INT;
	C.setValue(address, node.startIndex, "i32");
	address += SIZE_OF_INT;
	C.setValue(address, node.startPosition.row, "i32");
	address += SIZE_OF_INT;
	C.setValue(address, node.startPosition.column, "i32");
	address += SIZE_OF_INT;
	C.setValue(address, node[0], "i32");
}
__name(marshalNode, "marshalNode");
function unmarshalNode(tree, address = TRANSFER_BUFFER) {
	const id = C.getValue(address, "i32");
	address += SIZE_OF_INT;
	if (id === 0) return null;
	const index = C.getValue(address, "i32");
	address += SIZE_OF_INT;
	const row = C.getValue(address, "i32");
	address += SIZE_OF_INT;
	const column = C.getValue(address, "i32");
	address += SIZE_OF_INT;
	const other = C.getValue(address, "i32");
	return new Node(INTERNAL, {
		id,
		tree,
		startIndex: index,
		startPosition: {
			row,
			column
		},
		other
	});
}
__name(unmarshalNode, "unmarshalNode");
function marshalTreeCursor({ handles }, address = TRANSFER_BUFFER) {
	C.setValue(address + 0 * SIZE_OF_INT, handles[0], "i32");
	C.setValue(address + 1 * SIZE_OF_INT, handles[1], "i32");
	C.setValue(address + 2 * SIZE_OF_INT, handles[2], "i32");
	C.setValue(address + 3 * SIZE_OF_INT, handles[3], "i32");
}
__name(marshalTreeCursor, "marshalTreeCursor");
function unmarshalTreeCursor({ handles }) {
	handles[0] = C.getValue(TRANSFER_BUFFER + 0 * SIZE_OF_INT, "i32");
	handles[1] = C.getValue(TRANSFER_BUFFER + 1 * SIZE_OF_INT, "i32");
	handles[2] = C.getValue(TRANSFER_BUFFER + 2 * SIZE_OF_INT, "i32");
	handles[3] = C.getValue(TRANSFER_BUFFER + 3 * SIZE_OF_INT, "i32");
}
__name(unmarshalTreeCursor, "unmarshalTreeCursor");
function marshalPoint(address, point) {
	C.setValue(address, point.row, "i32");
	C.setValue(address + SIZE_OF_INT, point.column, "i32");
}
__name(marshalPoint, "marshalPoint");
function unmarshalPoint(address) {
	return {
		row: C.getValue(address, "i32") >>> 0,
		column: C.getValue(address + SIZE_OF_INT, "i32") >>> 0
	};
}
__name(unmarshalPoint, "unmarshalPoint");
function marshalRange(address, range) {
	marshalPoint(address, range.startPosition);
	address += SIZE_OF_POINT;
	marshalPoint(address, range.endPosition);
	address += SIZE_OF_POINT;
	C.setValue(address, range.startIndex, "i32");
	address += SIZE_OF_INT;
	C.setValue(address, range.endIndex, "i32");
	address += SIZE_OF_INT;
}
__name(marshalRange, "marshalRange");
function unmarshalRange(address) {
	const result = {};
	result.startPosition = unmarshalPoint(address);
	address += SIZE_OF_POINT;
	result.endPosition = unmarshalPoint(address);
	address += SIZE_OF_POINT;
	result.startIndex = C.getValue(address, "i32") >>> 0;
	address += SIZE_OF_INT;
	result.endIndex = C.getValue(address, "i32") >>> 0;
	return result;
}
__name(unmarshalRange, "unmarshalRange");
function marshalEdit(edit, address = TRANSFER_BUFFER) {
	marshalPoint(address, edit.startPosition);
	address += SIZE_OF_POINT;
	marshalPoint(address, edit.oldEndPosition);
	address += SIZE_OF_POINT;
	marshalPoint(address, edit.newEndPosition);
	address += SIZE_OF_POINT;
	C.setValue(address, edit.startIndex, "i32");
	address += SIZE_OF_INT;
	C.setValue(address, edit.oldEndIndex, "i32");
	address += SIZE_OF_INT;
	C.setValue(address, edit.newEndIndex, "i32");
	address += SIZE_OF_INT;
}
__name(marshalEdit, "marshalEdit");
function unmarshalLanguageMetadata(address) {
	return {
		major_version: C.getValue(address, "i32"),
		minor_version: C.getValue(address += SIZE_OF_INT, "i32"),
		patch_version: C.getValue(address += SIZE_OF_INT, "i32")
	};
}
__name(unmarshalLanguageMetadata, "unmarshalLanguageMetadata");
var LANGUAGE_FUNCTION_REGEX = /^tree_sitter_\w+$/;
var Language = class _Language {
	static {
		__name(this, "Language");
	}
	[0] = 0;
	types;
	fields;
	constructor(internal, address) {
		assertInternal(internal);
		this[0] = address;
		this.types = new Array(C._ts_language_symbol_count(this[0]));
		for (let i2 = 0, n = this.types.length; i2 < n; i2++) if (C._ts_language_symbol_type(this[0], i2) < 2) this.types[i2] = C.UTF8ToString(C._ts_language_symbol_name(this[0], i2));
		this.fields = new Array(C._ts_language_field_count(this[0]) + 1);
		for (let i2 = 0, n = this.fields.length; i2 < n; i2++) {
			const fieldName = C._ts_language_field_name_for_id(this[0], i2);
			if (fieldName !== 0) this.fields[i2] = C.UTF8ToString(fieldName);
			else this.fields[i2] = null;
		}
	}
	get name() {
		const ptr = C._ts_language_name(this[0]);
		if (ptr === 0) return null;
		return C.UTF8ToString(ptr);
	}
	get abiVersion() {
		return C._ts_language_abi_version(this[0]);
	}
	get metadata() {
		C._ts_language_metadata_wasm(this[0]);
		if (C.getValue(TRANSFER_BUFFER, "i32") === 0) return null;
		return unmarshalLanguageMetadata(TRANSFER_BUFFER + SIZE_OF_INT);
	}
	get fieldCount() {
		return this.fields.length - 1;
	}
	get stateCount() {
		return C._ts_language_state_count(this[0]);
	}
	fieldIdForName(fieldName) {
		const result = this.fields.indexOf(fieldName);
		return result !== -1 ? result : null;
	}
	fieldNameForId(fieldId) {
		return this.fields[fieldId] ?? null;
	}
	idForNodeType(type, named) {
		const typeLength = C.lengthBytesUTF8(type);
		const typeAddress = C._malloc(typeLength + 1);
		C.stringToUTF8(type, typeAddress, typeLength + 1);
		const result = C._ts_language_symbol_for_name(this[0], typeAddress, typeLength, named ? 1 : 0);
		C._free(typeAddress);
		return result || null;
	}
	get nodeTypeCount() {
		return C._ts_language_symbol_count(this[0]);
	}
	nodeTypeForId(typeId) {
		const name2 = C._ts_language_symbol_name(this[0], typeId);
		return name2 ? C.UTF8ToString(name2) : null;
	}
	nodeTypeIsNamed(typeId) {
		return C._ts_language_type_is_named_wasm(this[0], typeId) ? true : false;
	}
	nodeTypeIsVisible(typeId) {
		return C._ts_language_type_is_visible_wasm(this[0], typeId) ? true : false;
	}
	get supertypes() {
		C._ts_language_supertypes_wasm(this[0]);
		const count = C.getValue(TRANSFER_BUFFER, "i32");
		const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		const result = new Array(count);
		if (count > 0) {
			let address = buffer;
			for (let i2 = 0; i2 < count; i2++) {
				result[i2] = C.getValue(address, "i16");
				address += SIZE_OF_SHORT;
			}
		}
		return result;
	}
	subtypes(supertype) {
		C._ts_language_subtypes_wasm(this[0], supertype);
		const count = C.getValue(TRANSFER_BUFFER, "i32");
		const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		const result = new Array(count);
		if (count > 0) {
			let address = buffer;
			for (let i2 = 0; i2 < count; i2++) {
				result[i2] = C.getValue(address, "i16");
				address += SIZE_OF_SHORT;
			}
		}
		return result;
	}
	nextState(stateId, typeId) {
		return C._ts_language_next_state(this[0], stateId, typeId);
	}
	lookaheadIterator(stateId) {
		const address = C._ts_lookahead_iterator_new(this[0], stateId);
		if (address) return new LookaheadIterator(INTERNAL, address, this);
		return null;
	}
	static async load(input) {
		let binary2;
		if (input instanceof Uint8Array) binary2 = input;
		else if (globalThis.process?.versions.node) binary2 = await (await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("fs/promises"), 1))).readFile(input);
		else {
			const response = await fetch(input);
			if (!response.ok) {
				const body2 = await response.text();
				throw new Error(`Language.load failed with status ${response.status}.

${body2}`);
			}
			const retryResp = response.clone();
			try {
				binary2 = await WebAssembly.compileStreaming(response);
			} catch (reason) {
				console.error("wasm streaming compile failed:", reason);
				console.error("falling back to ArrayBuffer instantiation");
				binary2 = new Uint8Array(await retryResp.arrayBuffer());
			}
		}
		const mod = await C.loadWebAssemblyModule(binary2, { loadAsync: true });
		return _Language.loadFromWasmExports(mod, { sync: false });
	}
	static loadFromWasmExports(mod, { sync }) {
		const symbolNames = Object.keys(mod);
		const functionName = symbolNames.find((key) => LANGUAGE_FUNCTION_REGEX.test(key) && !key.includes("external_scanner_"));
		if (!functionName) {
			console.log(`Couldn't find language function in Wasm file. Symbols:
${JSON.stringify(symbolNames, null, 2)}`);
			throw new Error(`Language.${sync ? "loadSync" : "load"} failed: no language function found in Wasm file`);
		}
		const languageAddress = mod[functionName]();
		return new _Language(INTERNAL, languageAddress);
	}
	static loadSync(wasmModule) {
		const mod = C.loadWebAssemblyModule(wasmModule, { loadAsync: false });
		return _Language.loadFromWasmExports(mod, { sync: true });
	}
};
async function Module2(moduleArg = {}) {
	var moduleRtn;
	var Module = moduleArg;
	var ENVIRONMENT_IS_WEB = typeof window == "object";
	var ENVIRONMENT_IS_WORKER = typeof WorkerGlobalScope != "undefined";
	var ENVIRONMENT_IS_NODE = typeof process == "object" && process.versions?.node && process.type != "renderer";
	if (ENVIRONMENT_IS_NODE) {
		const { createRequire } = await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("module"), 1));
		var require$1 = createRequire(require("url").pathToFileURL(__filename).href);
	}
	Module.currentQueryProgressCallback = null;
	Module.currentProgressCallback = null;
	Module.currentLogCallback = null;
	Module.currentParseCallback = null;
	var arguments_ = [];
	var thisProgram = "./this.program";
	var quit_ = __name((status, toThrow) => {
		throw toThrow;
	}, "quit_");
	var _scriptName = require("url").pathToFileURL(__filename).href;
	var scriptDirectory = "";
	function locateFile(path) {
		if (Module["locateFile"]) return Module["locateFile"](path, scriptDirectory);
		return scriptDirectory + path;
	}
	__name(locateFile, "locateFile");
	var readAsync, readBinary;
	if (ENVIRONMENT_IS_NODE) {
		var fs = require$1("fs");
		if (_scriptName.startsWith("file:")) scriptDirectory = require$1("path").dirname(require$1("url").fileURLToPath(_scriptName)) + "/";
		readBinary = __name((filename) => {
			filename = isFileURI(filename) ? new URL(filename) : filename;
			return fs.readFileSync(filename);
		}, "readBinary");
		readAsync = __name(async (filename, binary2 = true) => {
			filename = isFileURI(filename) ? new URL(filename) : filename;
			return fs.readFileSync(filename, binary2 ? void 0 : "utf8");
		}, "readAsync");
		if (process.argv.length > 1) thisProgram = process.argv[1].replace(/\\/g, "/");
		arguments_ = process.argv.slice(2);
		quit_ = __name((status, toThrow) => {
			process.exitCode = status;
			throw toThrow;
		}, "quit_");
	} else if (ENVIRONMENT_IS_WEB || ENVIRONMENT_IS_WORKER) {
		try {
			scriptDirectory = new URL(".", _scriptName).href;
		} catch {}
		if (ENVIRONMENT_IS_WORKER) readBinary = __name((url) => {
			var xhr = new XMLHttpRequest();
			xhr.open("GET", url, false);
			xhr.responseType = "arraybuffer";
			xhr.send(null);
			return new Uint8Array(xhr.response);
		}, "readBinary");
		readAsync = __name(async (url) => {
			if (isFileURI(url)) return new Promise((resolve, reject) => {
				var xhr = new XMLHttpRequest();
				xhr.open("GET", url, true);
				xhr.responseType = "arraybuffer";
				xhr.onload = () => {
					if (xhr.status == 200 || xhr.status == 0 && xhr.response) {
						resolve(xhr.response);
						return;
					}
					reject(xhr.status);
				};
				xhr.onerror = reject;
				xhr.send(null);
			});
			var response = await fetch(url, { credentials: "same-origin" });
			if (response.ok) return response.arrayBuffer();
			throw new Error(response.status + " : " + response.url);
		}, "readAsync");
	}
	var out = console.log.bind(console);
	var err = console.error.bind(console);
	var dynamicLibraries = [];
	var wasmBinary;
	var ABORT = false;
	var EXITSTATUS;
	var isFileURI = __name((filename) => filename.startsWith("file://"), "isFileURI");
	var readyPromiseResolve, readyPromiseReject;
	var wasmMemory;
	var HEAP8, HEAPU8, HEAP16, HEAPU16, HEAP32, HEAPU32, HEAPF32, HEAPF64;
	var HEAP64, HEAPU64;
	var HEAP_DATA_VIEW;
	var runtimeInitialized = false;
	function updateMemoryViews() {
		var b = wasmMemory.buffer;
		Module["HEAP8"] = HEAP8 = new Int8Array(b);
		Module["HEAP16"] = HEAP16 = new Int16Array(b);
		Module["HEAPU8"] = HEAPU8 = new Uint8Array(b);
		Module["HEAPU16"] = HEAPU16 = new Uint16Array(b);
		Module["HEAP32"] = HEAP32 = new Int32Array(b);
		Module["HEAPU32"] = HEAPU32 = new Uint32Array(b);
		Module["HEAPF32"] = HEAPF32 = new Float32Array(b);
		Module["HEAPF64"] = HEAPF64 = new Float64Array(b);
		Module["HEAP64"] = HEAP64 = new BigInt64Array(b);
		Module["HEAPU64"] = HEAPU64 = new BigUint64Array(b);
		Module["HEAP_DATA_VIEW"] = HEAP_DATA_VIEW = new DataView(b);
		LE_HEAP_UPDATE();
	}
	__name(updateMemoryViews, "updateMemoryViews");
	function initMemory() {
		if (Module["wasmMemory"]) wasmMemory = Module["wasmMemory"];
		else {
			var INITIAL_MEMORY = Module["INITIAL_MEMORY"] || 33554432;
			wasmMemory = new WebAssembly.Memory({
				"initial": INITIAL_MEMORY / 65536,
				"maximum": 32768
			});
		}
		updateMemoryViews();
	}
	__name(initMemory, "initMemory");
	var __RELOC_FUNCS__ = [];
	function preRun() {
		if (Module["preRun"]) {
			if (typeof Module["preRun"] == "function") Module["preRun"] = [Module["preRun"]];
			while (Module["preRun"].length) addOnPreRun(Module["preRun"].shift());
		}
		callRuntimeCallbacks(onPreRuns);
	}
	__name(preRun, "preRun");
	function initRuntime() {
		runtimeInitialized = true;
		callRuntimeCallbacks(__RELOC_FUNCS__);
		wasmExports["__wasm_call_ctors"]();
		callRuntimeCallbacks(onPostCtors);
	}
	__name(initRuntime, "initRuntime");
	function preMain() {}
	__name(preMain, "preMain");
	function postRun() {
		if (Module["postRun"]) {
			if (typeof Module["postRun"] == "function") Module["postRun"] = [Module["postRun"]];
			while (Module["postRun"].length) addOnPostRun(Module["postRun"].shift());
		}
		callRuntimeCallbacks(onPostRuns);
	}
	__name(postRun, "postRun");
	function abort(what) {
		Module["onAbort"]?.(what);
		what = "Aborted(" + what + ")";
		err(what);
		ABORT = true;
		what += ". Build with -sASSERTIONS for more info.";
		var e = new WebAssembly.RuntimeError(what);
		readyPromiseReject?.(e);
		throw e;
	}
	__name(abort, "abort");
	var wasmBinaryFile;
	function findWasmBinary() {
		if (Module["locateFile"]) return locateFile("web-tree-sitter.wasm");
		return new URL("web-tree-sitter.wasm", require("url").pathToFileURL(__filename).href).href;
	}
	__name(findWasmBinary, "findWasmBinary");
	function getBinarySync(file) {
		if (file == wasmBinaryFile && wasmBinary) return new Uint8Array(wasmBinary);
		if (readBinary) return readBinary(file);
		throw "both async and sync fetching of the wasm failed";
	}
	__name(getBinarySync, "getBinarySync");
	async function getWasmBinary(binaryFile) {
		if (!wasmBinary) try {
			var response = await readAsync(binaryFile);
			return new Uint8Array(response);
		} catch {}
		return getBinarySync(binaryFile);
	}
	__name(getWasmBinary, "getWasmBinary");
	async function instantiateArrayBuffer(binaryFile, imports) {
		try {
			var binary2 = await getWasmBinary(binaryFile);
			return await WebAssembly.instantiate(binary2, imports);
		} catch (reason) {
			err(`failed to asynchronously prepare wasm: ${reason}`);
			abort(reason);
		}
	}
	__name(instantiateArrayBuffer, "instantiateArrayBuffer");
	async function instantiateAsync(binary2, binaryFile, imports) {
		if (!binary2 && !isFileURI(binaryFile) && !ENVIRONMENT_IS_NODE) try {
			var response = fetch(binaryFile, { credentials: "same-origin" });
			return await WebAssembly.instantiateStreaming(response, imports);
		} catch (reason) {
			err(`wasm streaming compile failed: ${reason}`);
			err("falling back to ArrayBuffer instantiation");
		}
		return instantiateArrayBuffer(binaryFile, imports);
	}
	__name(instantiateAsync, "instantiateAsync");
	function getWasmImports() {
		return {
			"env": wasmImports,
			"wasi_snapshot_preview1": wasmImports,
			"GOT.mem": new Proxy(wasmImports, GOTHandler),
			"GOT.func": new Proxy(wasmImports, GOTHandler)
		};
	}
	__name(getWasmImports, "getWasmImports");
	async function createWasm() {
		function receiveInstance(instance2, module2) {
			wasmExports = instance2.exports;
			wasmExports = relocateExports(wasmExports, 1024);
			var metadata2 = getDylinkMetadata(module2);
			if (metadata2.neededDynlibs) dynamicLibraries = metadata2.neededDynlibs.concat(dynamicLibraries);
			mergeLibSymbols(wasmExports, "main");
			LDSO.init();
			loadDylibs();
			__RELOC_FUNCS__.push(wasmExports["__wasm_apply_data_relocs"]);
			assignWasmExports(wasmExports);
			return wasmExports;
		}
		__name(receiveInstance, "receiveInstance");
		function receiveInstantiationResult(result2) {
			return receiveInstance(result2["instance"], result2["module"]);
		}
		__name(receiveInstantiationResult, "receiveInstantiationResult");
		var info2 = getWasmImports();
		if (Module["instantiateWasm"]) return new Promise((resolve, reject) => {
			Module["instantiateWasm"](info2, (mod, inst) => {
				resolve(receiveInstance(mod, inst));
			});
		});
		wasmBinaryFile ??= findWasmBinary();
		return receiveInstantiationResult(await instantiateAsync(wasmBinary, wasmBinaryFile, info2));
	}
	__name(createWasm, "createWasm");
	class ExitStatus {
		static {
			__name(this, "ExitStatus");
		}
		name = "ExitStatus";
		constructor(status) {
			this.message = `Program terminated with exit(${status})`;
			this.status = status;
		}
	}
	var GOT = {};
	var currentModuleWeakSymbols = new Set([]);
	var GOTHandler = { get(obj, symName) {
		var rtn = GOT[symName];
		if (!rtn) rtn = GOT[symName] = new WebAssembly.Global({
			"value": "i32",
			"mutable": true
		});
		if (!currentModuleWeakSymbols.has(symName)) rtn.required = true;
		return rtn;
	} };
	var LE_ATOMICS_NATIVE_BYTE_ORDER = [];
	var LE_HEAP_LOAD_F32 = __name((byteOffset) => HEAP_DATA_VIEW.getFloat32(byteOffset, true), "LE_HEAP_LOAD_F32");
	var LE_HEAP_LOAD_F64 = __name((byteOffset) => HEAP_DATA_VIEW.getFloat64(byteOffset, true), "LE_HEAP_LOAD_F64");
	var LE_HEAP_LOAD_I16 = __name((byteOffset) => HEAP_DATA_VIEW.getInt16(byteOffset, true), "LE_HEAP_LOAD_I16");
	var LE_HEAP_LOAD_I32 = __name((byteOffset) => HEAP_DATA_VIEW.getInt32(byteOffset, true), "LE_HEAP_LOAD_I32");
	var LE_HEAP_LOAD_I64 = __name((byteOffset) => HEAP_DATA_VIEW.getBigInt64(byteOffset, true), "LE_HEAP_LOAD_I64");
	var LE_HEAP_LOAD_U32 = __name((byteOffset) => HEAP_DATA_VIEW.getUint32(byteOffset, true), "LE_HEAP_LOAD_U32");
	var LE_HEAP_STORE_F32 = __name((byteOffset, value) => HEAP_DATA_VIEW.setFloat32(byteOffset, value, true), "LE_HEAP_STORE_F32");
	var LE_HEAP_STORE_F64 = __name((byteOffset, value) => HEAP_DATA_VIEW.setFloat64(byteOffset, value, true), "LE_HEAP_STORE_F64");
	var LE_HEAP_STORE_I16 = __name((byteOffset, value) => HEAP_DATA_VIEW.setInt16(byteOffset, value, true), "LE_HEAP_STORE_I16");
	var LE_HEAP_STORE_I32 = __name((byteOffset, value) => HEAP_DATA_VIEW.setInt32(byteOffset, value, true), "LE_HEAP_STORE_I32");
	var LE_HEAP_STORE_I64 = __name((byteOffset, value) => HEAP_DATA_VIEW.setBigInt64(byteOffset, value, true), "LE_HEAP_STORE_I64");
	var LE_HEAP_STORE_U32 = __name((byteOffset, value) => HEAP_DATA_VIEW.setUint32(byteOffset, value, true), "LE_HEAP_STORE_U32");
	var callRuntimeCallbacks = __name((callbacks) => {
		while (callbacks.length > 0) callbacks.shift()(Module);
	}, "callRuntimeCallbacks");
	var onPostRuns = [];
	var addOnPostRun = __name((cb) => onPostRuns.push(cb), "addOnPostRun");
	var onPreRuns = [];
	var addOnPreRun = __name((cb) => onPreRuns.push(cb), "addOnPreRun");
	var UTF8Decoder = typeof TextDecoder != "undefined" ? new TextDecoder() : void 0;
	var findStringEnd = __name((heapOrArray, idx, maxBytesToRead, ignoreNul) => {
		var maxIdx = idx + maxBytesToRead;
		if (ignoreNul) return maxIdx;
		while (heapOrArray[idx] && !(idx >= maxIdx)) ++idx;
		return idx;
	}, "findStringEnd");
	var UTF8ArrayToString = __name((heapOrArray, idx = 0, maxBytesToRead, ignoreNul) => {
		var endPtr = findStringEnd(heapOrArray, idx, maxBytesToRead, ignoreNul);
		if (endPtr - idx > 16 && heapOrArray.buffer && UTF8Decoder) return UTF8Decoder.decode(heapOrArray.subarray(idx, endPtr));
		var str = "";
		while (idx < endPtr) {
			var u0 = heapOrArray[idx++];
			if (!(u0 & 128)) {
				str += String.fromCharCode(u0);
				continue;
			}
			var u1 = heapOrArray[idx++] & 63;
			if ((u0 & 224) == 192) {
				str += String.fromCharCode((u0 & 31) << 6 | u1);
				continue;
			}
			var u2 = heapOrArray[idx++] & 63;
			if ((u0 & 240) == 224) u0 = (u0 & 15) << 12 | u1 << 6 | u2;
			else u0 = (u0 & 7) << 18 | u1 << 12 | u2 << 6 | heapOrArray[idx++] & 63;
			if (u0 < 65536) str += String.fromCharCode(u0);
			else {
				var ch = u0 - 65536;
				str += String.fromCharCode(55296 | ch >> 10, 56320 | ch & 1023);
			}
		}
		return str;
	}, "UTF8ArrayToString");
	var getDylinkMetadata = __name((binary2) => {
		var offset = 0;
		var end = 0;
		function getU8() {
			return binary2[offset++];
		}
		__name(getU8, "getU8");
		function getLEB() {
			var ret = 0;
			var mul = 1;
			while (1) {
				var byte = binary2[offset++];
				ret += (byte & 127) * mul;
				mul *= 128;
				if (!(byte & 128)) break;
			}
			return ret;
		}
		__name(getLEB, "getLEB");
		function getString() {
			var len = getLEB();
			offset += len;
			return UTF8ArrayToString(binary2, offset - len, len);
		}
		__name(getString, "getString");
		function getStringList() {
			var count2 = getLEB();
			var rtn = [];
			while (count2--) rtn.push(getString());
			return rtn;
		}
		__name(getStringList, "getStringList");
		function failIf(condition, message) {
			if (condition) throw new Error(message);
		}
		__name(failIf, "failIf");
		if (binary2 instanceof WebAssembly.Module) {
			var dylinkSection = WebAssembly.Module.customSections(binary2, "dylink.0");
			failIf(dylinkSection.length === 0, "need dylink section");
			binary2 = new Uint8Array(dylinkSection[0]);
			end = binary2.length;
		} else {
			var int32View = new Uint32Array(new Uint8Array(binary2.subarray(0, 24)).buffer);
			failIf(!(int32View[0] == 0x6d736100 || int32View[0] == 6386541), "need to see wasm magic number");
			failIf(binary2[8] !== 0, "need the dylink section to be first");
			offset = 9;
			var section_size = getLEB();
			end = offset + section_size;
			failIf(getString() !== "dylink.0");
		}
		var customSection = {
			neededDynlibs: [],
			tlsExports: new Set(),
			weakImports: new Set(),
			runtimePaths: []
		};
		var WASM_DYLINK_MEM_INFO = 1;
		var WASM_DYLINK_NEEDED = 2;
		var WASM_DYLINK_EXPORT_INFO = 3;
		var WASM_DYLINK_IMPORT_INFO = 4;
		var WASM_DYLINK_RUNTIME_PATH = 5;
		var WASM_SYMBOL_TLS = 256;
		var WASM_SYMBOL_BINDING_MASK = 3;
		var WASM_SYMBOL_BINDING_WEAK = 1;
		while (offset < end) {
			var subsectionType = getU8();
			var subsectionSize = getLEB();
			if (subsectionType === WASM_DYLINK_MEM_INFO) {
				customSection.memorySize = getLEB();
				customSection.memoryAlign = getLEB();
				customSection.tableSize = getLEB();
				customSection.tableAlign = getLEB();
			} else if (subsectionType === WASM_DYLINK_NEEDED) customSection.neededDynlibs = getStringList();
			else if (subsectionType === WASM_DYLINK_EXPORT_INFO) {
				var count = getLEB();
				while (count--) {
					var symname = getString();
					var flags2 = getLEB();
					if (flags2 & WASM_SYMBOL_TLS) customSection.tlsExports.add(symname);
				}
			} else if (subsectionType === WASM_DYLINK_IMPORT_INFO) {
				var count = getLEB();
				while (count--) {
					var modname = getString();
					var symname = getString();
					var flags2 = getLEB();
					if ((flags2 & WASM_SYMBOL_BINDING_MASK) == WASM_SYMBOL_BINDING_WEAK) customSection.weakImports.add(symname);
				}
			} else if (subsectionType === WASM_DYLINK_RUNTIME_PATH) customSection.runtimePaths = getStringList();
			else offset += subsectionSize;
		}
		return customSection;
	}, "getDylinkMetadata");
	function getValue(ptr, type = "i8") {
		if (type.endsWith("*")) type = "*";
		switch (type) {
			case "i1": return HEAP8[ptr];
			case "i8": return HEAP8[ptr];
			case "i16": return LE_HEAP_LOAD_I16((ptr >> 1) * 2);
			case "i32": return LE_HEAP_LOAD_I32((ptr >> 2) * 4);
			case "i64": return LE_HEAP_LOAD_I64((ptr >> 3) * 8);
			case "float": return LE_HEAP_LOAD_F32((ptr >> 2) * 4);
			case "double": return LE_HEAP_LOAD_F64((ptr >> 3) * 8);
			case "*": return LE_HEAP_LOAD_U32((ptr >> 2) * 4);
			default: abort(`invalid type for getValue: ${type}`);
		}
	}
	__name(getValue, "getValue");
	var newDSO = __name((name2, handle2, syms) => {
		var dso = {
			refcount: 1e400,
			name: name2,
			exports: syms,
			global: true
		};
		LDSO.loadedLibsByName[name2] = dso;
		if (handle2 != void 0) LDSO.loadedLibsByHandle[handle2] = dso;
		return dso;
	}, "newDSO");
	var LDSO = {
		loadedLibsByName: {},
		loadedLibsByHandle: {},
		init() {
			newDSO("__main__", 0, wasmImports);
		}
	};
	var ___heap_base = 82240;
	var alignMemory = __name((size, alignment) => Math.ceil(size / alignment) * alignment, "alignMemory");
	var getMemory = __name((size) => {
		if (runtimeInitialized) return _calloc(size, 1);
		var ret = ___heap_base;
		var end = ret + alignMemory(size, 16);
		___heap_base = end;
		GOT["__heap_base"].value = end;
		return ret;
	}, "getMemory");
	var isInternalSym = __name((symName) => [
		"__cpp_exception",
		"__c_longjmp",
		"__wasm_apply_data_relocs",
		"__dso_handle",
		"__tls_size",
		"__tls_align",
		"__set_stack_limits",
		"_emscripten_tls_init",
		"__wasm_init_tls",
		"__wasm_call_ctors",
		"__start_em_asm",
		"__stop_em_asm",
		"__start_em_js",
		"__stop_em_js"
	].includes(symName) || symName.startsWith("__em_js__"), "isInternalSym");
	var uleb128EncodeWithLen = __name((arr) => {
		const n = arr.length;
		return [
			n % 128 | 128,
			n >> 7,
			...arr
		];
	}, "uleb128EncodeWithLen");
	var wasmTypeCodes = {
		"i": 127,
		"p": 127,
		"j": 126,
		"f": 125,
		"d": 124,
		"e": 111
	};
	var generateTypePack = __name((types) => uleb128EncodeWithLen(Array.from(types, (type) => {
		return wasmTypeCodes[type];
	})), "generateTypePack");
	var convertJsFunctionToWasm = __name((func2, sig) => {
		var bytes = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, ...uleb128EncodeWithLen([
			1,
			96,
			...generateTypePack(sig.slice(1)),
			...generateTypePack(sig[0] === "v" ? "" : sig[0])
		]), 2, 7, 1, 1, 101, 1, 102, 0, 0, 7, 5, 1, 1, 102, 0, 0);
		var module2 = new WebAssembly.Module(bytes);
		return new WebAssembly.Instance(module2, { "e": { "f": func2 } }).exports["f"];
	}, "convertJsFunctionToWasm");
	var wasmTableMirror = [];
	var wasmTable = new WebAssembly.Table({
		"initial": 31,
		"element": "anyfunc"
	});
	var getWasmTableEntry = __name((funcPtr) => {
		var func2 = wasmTableMirror[funcPtr];
		if (!func2) wasmTableMirror[funcPtr] = func2 = wasmTable.get(funcPtr);
		return func2;
	}, "getWasmTableEntry");
	var updateTableMap = __name((offset, count) => {
		if (functionsInTableMap) for (var i2 = offset; i2 < offset + count; i2++) {
			var item = getWasmTableEntry(i2);
			if (item) functionsInTableMap.set(item, i2);
		}
	}, "updateTableMap");
	var functionsInTableMap;
	var getFunctionAddress = __name((func2) => {
		if (!functionsInTableMap) {
			functionsInTableMap = new WeakMap();
			updateTableMap(0, wasmTable.length);
		}
		return functionsInTableMap.get(func2) || 0;
	}, "getFunctionAddress");
	var freeTableIndexes = [];
	var getEmptyTableSlot = __name(() => {
		if (freeTableIndexes.length) return freeTableIndexes.pop();
		return wasmTable["grow"](1);
	}, "getEmptyTableSlot");
	var setWasmTableEntry = __name((idx, func2) => {
		wasmTable.set(idx, func2);
		wasmTableMirror[idx] = wasmTable.get(idx);
	}, "setWasmTableEntry");
	var addFunction = __name((func2, sig) => {
		var rtn = getFunctionAddress(func2);
		if (rtn) return rtn;
		var ret = getEmptyTableSlot();
		try {
			setWasmTableEntry(ret, func2);
		} catch (err2) {
			if (!(err2 instanceof TypeError)) throw err2;
			setWasmTableEntry(ret, convertJsFunctionToWasm(func2, sig));
		}
		functionsInTableMap.set(func2, ret);
		return ret;
	}, "addFunction");
	var updateGOT = __name((exports, replace) => {
		for (var symName in exports) {
			if (isInternalSym(symName)) continue;
			var value = exports[symName];
			GOT[symName] ||= new WebAssembly.Global({
				"value": "i32",
				"mutable": true
			});
			if (replace || GOT[symName].value == 0) {
				if (typeof value == "function") GOT[symName].value = addFunction(value);
				else if (typeof value == "number") GOT[symName].value = value;
				else err(`unhandled export type for '${symName}': ${typeof value}`);
			}
		}
	}, "updateGOT");
	var relocateExports = __name((exports, memoryBase2, replace) => {
		var relocated = {};
		for (var e in exports) {
			var value = exports[e];
			if (typeof value == "object") value = value.value;
			if (typeof value == "number") value += memoryBase2;
			relocated[e] = value;
		}
		updateGOT(relocated, replace);
		return relocated;
	}, "relocateExports");
	var isSymbolDefined = __name((symName) => {
		var existing = wasmImports[symName];
		if (!existing || existing.stub) return false;
		return true;
	}, "isSymbolDefined");
	var dynCall = __name((sig, ptr, args2 = [], promising = false) => {
		var rtn = getWasmTableEntry(ptr)(...args2);
		function convert(rtn2) {
			return rtn2;
		}
		__name(convert, "convert");
		return convert(rtn);
	}, "dynCall");
	var stackSave = __name(() => _emscripten_stack_get_current(), "stackSave");
	var stackRestore = __name((val) => __emscripten_stack_restore(val), "stackRestore");
	var createInvokeFunction = __name((sig) => (ptr, ...args2) => {
		var sp = stackSave();
		try {
			return dynCall(sig, ptr, args2);
		} catch (e) {
			stackRestore(sp);
			if (e !== e + 0) throw e;
			_setThrew(1, 0);
			if (sig[0] == "j") return 0n;
		}
	}, "createInvokeFunction");
	var resolveGlobalSymbol = __name((symName, direct = false) => {
		var sym;
		if (isSymbolDefined(symName)) sym = wasmImports[symName];
		else if (symName.startsWith("invoke_")) sym = wasmImports[symName] = createInvokeFunction(symName.split("_")[1]);
		return {
			sym,
			name: symName
		};
	}, "resolveGlobalSymbol");
	var onPostCtors = [];
	var addOnPostCtor = __name((cb) => onPostCtors.push(cb), "addOnPostCtor");
	var UTF8ToString = __name((ptr, maxBytesToRead, ignoreNul) => ptr ? UTF8ArrayToString(HEAPU8, ptr, maxBytesToRead, ignoreNul) : "", "UTF8ToString");
	var loadWebAssemblyModule = __name((binary, flags, libName, localScope, handle) => {
		var metadata = getDylinkMetadata(binary);
		function loadModule() {
			var memAlign = Math.pow(2, metadata.memoryAlign);
			var memoryBase = metadata.memorySize ? alignMemory(getMemory(metadata.memorySize + memAlign), memAlign) : 0;
			var tableBase = metadata.tableSize ? wasmTable.length : 0;
			if (handle) {
				HEAP8[handle + 8] = 1;
				LE_HEAP_STORE_U32((handle + 12 >> 2) * 4, memoryBase);
				LE_HEAP_STORE_I32((handle + 16 >> 2) * 4, metadata.memorySize);
				LE_HEAP_STORE_U32((handle + 20 >> 2) * 4, tableBase);
				LE_HEAP_STORE_I32((handle + 24 >> 2) * 4, metadata.tableSize);
			}
			if (metadata.tableSize) wasmTable.grow(metadata.tableSize);
			var moduleExports;
			function resolveSymbol(sym) {
				var resolved = resolveGlobalSymbol(sym).sym;
				if (!resolved && localScope) resolved = localScope[sym];
				if (!resolved) resolved = moduleExports[sym];
				return resolved;
			}
			__name(resolveSymbol, "resolveSymbol");
			var proxyHandler = { get(stubs, prop) {
				switch (prop) {
					case "__memory_base": return memoryBase;
					case "__table_base": return tableBase;
				}
				if (prop in wasmImports && !wasmImports[prop].stub) return wasmImports[prop];
				if (!(prop in stubs)) {
					var resolved;
					stubs[prop] = (...args2) => {
						resolved ||= resolveSymbol(prop);
						return resolved(...args2);
					};
				}
				return stubs[prop];
			} };
			var proxy = new Proxy({}, proxyHandler);
			currentModuleWeakSymbols = metadata.weakImports;
			var info = {
				"GOT.mem": new Proxy({}, GOTHandler),
				"GOT.func": new Proxy({}, GOTHandler),
				"env": proxy,
				"wasi_snapshot_preview1": proxy
			};
			function postInstantiation(module, instance) {
				updateTableMap(tableBase, metadata.tableSize);
				moduleExports = relocateExports(instance.exports, memoryBase);
				if (!flags.allowUndefined) reportUndefinedSymbols();
				function addEmAsm(addr, body) {
					var args = [];
					var arity = 0;
					for (; arity < 16; arity++) if (body.indexOf("$" + arity) != -1) args.push("$" + arity);
					else break;
					args = args.join(",");
					var func = `(${args}) => { ${body} };`;
					ASM_CONSTS[start] = eval(func);
				}
				__name(addEmAsm, "addEmAsm");
				if ("__start_em_asm" in moduleExports) {
					var start = moduleExports["__start_em_asm"];
					var stop = moduleExports["__stop_em_asm"];
					while (start < stop) {
						var jsString = UTF8ToString(start);
						addEmAsm(start, jsString);
						start = HEAPU8.indexOf(0, start) + 1;
					}
				}
				function addEmJs(name, cSig, body) {
					var jsArgs = [];
					cSig = cSig.slice(1, -1);
					if (cSig != "void") {
						cSig = cSig.split(",");
						for (var i in cSig) {
							var jsArg = cSig[i].split(" ").pop();
							jsArgs.push(jsArg.replace("*", ""));
						}
					}
					var func = `(${jsArgs}) => ${body};`;
					moduleExports[name] = eval(func);
				}
				__name(addEmJs, "addEmJs");
				for (var name in moduleExports) if (name.startsWith("__em_js__")) {
					var start = moduleExports[name];
					var jsString = UTF8ToString(start);
					var parts = jsString.split("<::>");
					addEmJs(name.replace("__em_js__", ""), parts[0], parts[1]);
					delete moduleExports[name];
				}
				var applyRelocs = moduleExports["__wasm_apply_data_relocs"];
				if (applyRelocs) {
					if (runtimeInitialized) applyRelocs();
					else __RELOC_FUNCS__.push(applyRelocs);
				}
				var init = moduleExports["__wasm_call_ctors"];
				if (init) {
					if (runtimeInitialized) init();
					else addOnPostCtor(init);
				}
				return moduleExports;
			}
			__name(postInstantiation, "postInstantiation");
			if (flags.loadAsync) return (async () => {
				var instance2;
				if (binary instanceof WebAssembly.Module) instance2 = new WebAssembly.Instance(binary, info);
				else ({module: binary, instance: instance2} = await WebAssembly.instantiate(binary, info));
				return postInstantiation(binary, instance2);
			})();
			var module = binary instanceof WebAssembly.Module ? binary : new WebAssembly.Module(binary);
			var instance = new WebAssembly.Instance(module, info);
			return postInstantiation(module, instance);
		}
		__name(loadModule, "loadModule");
		flags = {
			...flags,
			rpath: {
				parentLibPath: libName,
				paths: metadata.runtimePaths
			}
		};
		if (flags.loadAsync) return metadata.neededDynlibs.reduce((chain, dynNeeded) => chain.then(() => loadDynamicLibrary(dynNeeded, flags, localScope)), Promise.resolve()).then(loadModule);
		metadata.neededDynlibs.forEach((needed) => loadDynamicLibrary(needed, flags, localScope));
		return loadModule();
	}, "loadWebAssemblyModule");
	var mergeLibSymbols = __name((exports, libName2) => {
		for (var [sym, exp] of Object.entries(exports)) {
			const setImport = __name((target) => {
				if (!isSymbolDefined(target)) wasmImports[target] = exp;
			}, "setImport");
			setImport(sym);
			const main_alias = "__main_argc_argv";
			if (sym == "main") setImport(main_alias);
			if (sym == main_alias) setImport("main");
		}
	}, "mergeLibSymbols");
	var asyncLoad = __name(async (url) => {
		var arrayBuffer = await readAsync(url);
		return new Uint8Array(arrayBuffer);
	}, "asyncLoad");
	function loadDynamicLibrary(libName2, flags2 = {
		global: true,
		nodelete: true
	}, localScope2, handle2) {
		var dso = LDSO.loadedLibsByName[libName2];
		if (dso) {
			if (!flags2.global) {
				if (localScope2) Object.assign(localScope2, dso.exports);
			} else if (!dso.global) {
				dso.global = true;
				mergeLibSymbols(dso.exports, libName2);
			}
			if (flags2.nodelete && dso.refcount !== 1e400) dso.refcount = 1e400;
			dso.refcount++;
			if (handle2) LDSO.loadedLibsByHandle[handle2] = dso;
			return flags2.loadAsync ? Promise.resolve(true) : true;
		}
		dso = newDSO(libName2, handle2, "loading");
		dso.refcount = flags2.nodelete ? 1e400 : 1;
		dso.global = flags2.global;
		function loadLibData() {
			if (handle2) {
				var data = LE_HEAP_LOAD_U32((handle2 + 28 >> 2) * 4);
				var dataSize = LE_HEAP_LOAD_U32((handle2 + 32 >> 2) * 4);
				if (data && dataSize) {
					var libData = HEAP8.slice(data, data + dataSize);
					return flags2.loadAsync ? Promise.resolve(libData) : libData;
				}
			}
			var libFile = locateFile(libName2);
			if (flags2.loadAsync) return asyncLoad(libFile);
			if (!readBinary) throw new Error(`${libFile}: file not found, and synchronous loading of external files is not available`);
			return readBinary(libFile);
		}
		__name(loadLibData, "loadLibData");
		function getExports() {
			if (flags2.loadAsync) return loadLibData().then((libData) => loadWebAssemblyModule(libData, flags2, libName2, localScope2, handle2));
			return loadWebAssemblyModule(loadLibData(), flags2, libName2, localScope2, handle2);
		}
		__name(getExports, "getExports");
		function moduleLoaded(exports) {
			if (dso.global) mergeLibSymbols(exports, libName2);
			else if (localScope2) Object.assign(localScope2, exports);
			dso.exports = exports;
		}
		__name(moduleLoaded, "moduleLoaded");
		if (flags2.loadAsync) return getExports().then((exports) => {
			moduleLoaded(exports);
			return true;
		});
		moduleLoaded(getExports());
		return true;
	}
	__name(loadDynamicLibrary, "loadDynamicLibrary");
	var reportUndefinedSymbols = __name(() => {
		for (var [symName, entry] of Object.entries(GOT)) if (entry.value == 0) {
			var value = resolveGlobalSymbol(symName, true).sym;
			if (!value && !entry.required) continue;
			if (typeof value == "function") entry.value = addFunction(value, value.sig);
			else if (typeof value == "number") entry.value = value;
			else throw new Error(`bad export type for '${symName}': ${typeof value}`);
		}
	}, "reportUndefinedSymbols");
	var runDependencies = 0;
	var dependenciesFulfilled = null;
	var removeRunDependency = __name((id) => {
		runDependencies--;
		Module["monitorRunDependencies"]?.(runDependencies);
		if (runDependencies == 0) {
			if (dependenciesFulfilled) {
				var callback = dependenciesFulfilled;
				dependenciesFulfilled = null;
				callback();
			}
		}
	}, "removeRunDependency");
	var addRunDependency = __name((id) => {
		runDependencies++;
		Module["monitorRunDependencies"]?.(runDependencies);
	}, "addRunDependency");
	var loadDylibs = __name(async () => {
		if (!dynamicLibraries.length) {
			reportUndefinedSymbols();
			return;
		}
		addRunDependency("loadDylibs");
		for (var lib of dynamicLibraries) await loadDynamicLibrary(lib, {
			loadAsync: true,
			global: true,
			nodelete: true,
			allowUndefined: true
		});
		reportUndefinedSymbols();
		removeRunDependency("loadDylibs");
	}, "loadDylibs");
	var noExitRuntime = true;
	function setValue(ptr, value, type = "i8") {
		if (type.endsWith("*")) type = "*";
		switch (type) {
			case "i1":
				HEAP8[ptr] = value;
				break;
			case "i8":
				HEAP8[ptr] = value;
				break;
			case "i16":
				LE_HEAP_STORE_I16((ptr >> 1) * 2, value);
				break;
			case "i32":
				LE_HEAP_STORE_I32((ptr >> 2) * 4, value);
				break;
			case "i64":
				LE_HEAP_STORE_I64((ptr >> 3) * 8, BigInt(value));
				break;
			case "float":
				LE_HEAP_STORE_F32((ptr >> 2) * 4, value);
				break;
			case "double":
				LE_HEAP_STORE_F64((ptr >> 3) * 8, value);
				break;
			case "*":
				LE_HEAP_STORE_U32((ptr >> 2) * 4, value);
				break;
			default: abort(`invalid type for setValue: ${type}`);
		}
	}
	__name(setValue, "setValue");
	var ___memory_base = new WebAssembly.Global({
		"value": "i32",
		"mutable": false
	}, 1024);
	var ___stack_high = 82240;
	var ___stack_low = 16704;
	var ___stack_pointer = new WebAssembly.Global({
		"value": "i32",
		"mutable": true
	}, 82240);
	var ___table_base = new WebAssembly.Global({
		"value": "i32",
		"mutable": false
	}, 1);
	var __abort_js = __name(() => abort(""), "__abort_js");
	__abort_js.sig = "v";
	var getHeapMax = __name(() => 0x80000000, "getHeapMax");
	var growMemory = __name((size) => {
		var pages = (size - wasmMemory.buffer.byteLength + 65535) / 65536 | 0;
		try {
			wasmMemory.grow(pages);
			updateMemoryViews();
			return 1;
		} catch (e) {}
	}, "growMemory");
	var _emscripten_resize_heap = __name((requestedSize) => {
		var oldSize = HEAPU8.length;
		requestedSize >>>= 0;
		var maxHeapSize = getHeapMax();
		if (requestedSize > maxHeapSize) return false;
		for (var cutDown = 1; cutDown <= 4; cutDown *= 2) {
			var overGrownHeapSize = oldSize * (1 + .2 / cutDown);
			overGrownHeapSize = Math.min(overGrownHeapSize, requestedSize + 0x6000000);
			if (growMemory(Math.min(maxHeapSize, alignMemory(Math.max(requestedSize, overGrownHeapSize), 65536)))) return true;
		}
		return false;
	}, "_emscripten_resize_heap");
	_emscripten_resize_heap.sig = "ip";
	var _fd_close = __name((fd) => 52, "_fd_close");
	_fd_close.sig = "ii";
	var INT53_MAX = 0x20000000000000;
	var INT53_MIN = -0x20000000000000;
	var bigintToI53Checked = __name((num) => num < INT53_MIN || num > INT53_MAX ? NaN : Number(num), "bigintToI53Checked");
	function _fd_seek(fd, offset, whence, newOffset) {
		offset = bigintToI53Checked(offset);
		return 70;
	}
	__name(_fd_seek, "_fd_seek");
	_fd_seek.sig = "iijip";
	var printCharBuffers = [
		null,
		[],
		[]
	];
	var printChar = __name((stream, curr) => {
		var buffer = printCharBuffers[stream];
		if (curr === 0 || curr === 10) {
			(stream === 1 ? out : err)(UTF8ArrayToString(buffer));
			buffer.length = 0;
		} else buffer.push(curr);
	}, "printChar");
	var _fd_write = __name((fd, iov, iovcnt, pnum) => {
		var num = 0;
		for (var i2 = 0; i2 < iovcnt; i2++) {
			var ptr = LE_HEAP_LOAD_U32((iov >> 2) * 4);
			var len = LE_HEAP_LOAD_U32((iov + 4 >> 2) * 4);
			iov += 8;
			for (var j = 0; j < len; j++) printChar(fd, HEAPU8[ptr + j]);
			num += len;
		}
		LE_HEAP_STORE_U32((pnum >> 2) * 4, num);
		return 0;
	}, "_fd_write");
	_fd_write.sig = "iippp";
	function _tree_sitter_log_callback(isLexMessage, messageAddress) {
		if (Module.currentLogCallback) {
			const message = UTF8ToString(messageAddress);
			Module.currentLogCallback(message, isLexMessage !== 0);
		}
	}
	__name(_tree_sitter_log_callback, "_tree_sitter_log_callback");
	function _tree_sitter_parse_callback(inputBufferAddress, index, row, column, lengthAddress) {
		const INPUT_BUFFER_SIZE = 10240;
		const string = Module.currentParseCallback(index, {
			row,
			column
		});
		if (typeof string === "string") {
			setValue(lengthAddress, string.length, "i32");
			stringToUTF16(string, inputBufferAddress, INPUT_BUFFER_SIZE);
		} else setValue(lengthAddress, 0, "i32");
	}
	__name(_tree_sitter_parse_callback, "_tree_sitter_parse_callback");
	function _tree_sitter_progress_callback(currentOffset, hasError) {
		if (Module.currentProgressCallback) return Module.currentProgressCallback({
			currentOffset,
			hasError
		});
		return false;
	}
	__name(_tree_sitter_progress_callback, "_tree_sitter_progress_callback");
	function _tree_sitter_query_progress_callback(currentOffset) {
		if (Module.currentQueryProgressCallback) return Module.currentQueryProgressCallback({ currentOffset });
		return false;
	}
	__name(_tree_sitter_query_progress_callback, "_tree_sitter_query_progress_callback");
	var runtimeKeepaliveCounter = 0;
	var keepRuntimeAlive = __name(() => noExitRuntime || runtimeKeepaliveCounter > 0, "keepRuntimeAlive");
	var _proc_exit = __name((code) => {
		EXITSTATUS = code;
		if (!keepRuntimeAlive()) {
			Module["onExit"]?.(code);
			ABORT = true;
		}
		quit_(code, new ExitStatus(code));
	}, "_proc_exit");
	_proc_exit.sig = "vi";
	var exitJS = __name((status, implicit) => {
		EXITSTATUS = status;
		_proc_exit(status);
	}, "exitJS");
	var handleException = __name((e) => {
		if (e instanceof ExitStatus || e == "unwind") return EXITSTATUS;
		quit_(1, e);
	}, "handleException");
	var lengthBytesUTF8 = __name((str) => {
		var len = 0;
		for (var i2 = 0; i2 < str.length; ++i2) {
			var c = str.charCodeAt(i2);
			if (c <= 127) len++;
			else if (c <= 2047) len += 2;
			else if (c >= 55296 && c <= 57343) {
				len += 4;
				++i2;
			} else len += 3;
		}
		return len;
	}, "lengthBytesUTF8");
	var stringToUTF8Array = __name((str, heap, outIdx, maxBytesToWrite) => {
		if (!(maxBytesToWrite > 0)) return 0;
		var startIdx = outIdx;
		var endIdx = outIdx + maxBytesToWrite - 1;
		for (var i2 = 0; i2 < str.length; ++i2) {
			var u = str.codePointAt(i2);
			if (u <= 127) {
				if (outIdx >= endIdx) break;
				heap[outIdx++] = u;
			} else if (u <= 2047) {
				if (outIdx + 1 >= endIdx) break;
				heap[outIdx++] = 192 | u >> 6;
				heap[outIdx++] = 128 | u & 63;
			} else if (u <= 65535) {
				if (outIdx + 2 >= endIdx) break;
				heap[outIdx++] = 224 | u >> 12;
				heap[outIdx++] = 128 | u >> 6 & 63;
				heap[outIdx++] = 128 | u & 63;
			} else {
				if (outIdx + 3 >= endIdx) break;
				heap[outIdx++] = 240 | u >> 18;
				heap[outIdx++] = 128 | u >> 12 & 63;
				heap[outIdx++] = 128 | u >> 6 & 63;
				heap[outIdx++] = 128 | u & 63;
				i2++;
			}
		}
		heap[outIdx] = 0;
		return outIdx - startIdx;
	}, "stringToUTF8Array");
	var stringToUTF8 = __name((str, outPtr, maxBytesToWrite) => stringToUTF8Array(str, HEAPU8, outPtr, maxBytesToWrite), "stringToUTF8");
	var stackAlloc = __name((sz) => __emscripten_stack_alloc(sz), "stackAlloc");
	var stringToUTF8OnStack = __name((str) => {
		var size = lengthBytesUTF8(str) + 1;
		var ret = stackAlloc(size);
		stringToUTF8(str, ret, size);
		return ret;
	}, "stringToUTF8OnStack");
	var AsciiToString = __name((ptr) => {
		var str = "";
		while (1) {
			var ch = HEAPU8[ptr++];
			if (!ch) return str;
			str += String.fromCharCode(ch);
		}
	}, "AsciiToString");
	var stringToUTF16 = __name((str, outPtr, maxBytesToWrite) => {
		maxBytesToWrite ??= 0x7fffffff;
		if (maxBytesToWrite < 2) return 0;
		maxBytesToWrite -= 2;
		var startPtr = outPtr;
		var numCharsToWrite = maxBytesToWrite < str.length * 2 ? maxBytesToWrite / 2 : str.length;
		for (var i2 = 0; i2 < numCharsToWrite; ++i2) {
			var codeUnit = str.charCodeAt(i2);
			LE_HEAP_STORE_I16((outPtr >> 1) * 2, codeUnit);
			outPtr += 2;
		}
		LE_HEAP_STORE_I16((outPtr >> 1) * 2, 0);
		return outPtr - startPtr;
	}, "stringToUTF16");
	LE_ATOMICS_NATIVE_BYTE_ORDER = new Int8Array(new Int16Array([1]).buffer)[0] === 1 ? [
		((x) => x),
		((x) => x),
		void 0,
		((x) => x)
	] : [
		((x) => x),
		((x) => ((x & 65280) << 8 | (x & 255) << 24) >> 16),
		void 0,
		((x) => x >> 24 & 255 | x >> 8 & 65280 | (x & 65280) << 8 | (x & 255) << 24)
	];
	function LE_HEAP_UPDATE() {
		HEAPU16.unsigned = ((x) => x & 65535);
		HEAPU32.unsigned = ((x) => x >>> 0);
	}
	__name(LE_HEAP_UPDATE, "LE_HEAP_UPDATE");
	initMemory();
	if (Module["noExitRuntime"]) noExitRuntime = Module["noExitRuntime"];
	if (Module["print"]) out = Module["print"];
	if (Module["printErr"]) err = Module["printErr"];
	if (Module["dynamicLibraries"]) dynamicLibraries = Module["dynamicLibraries"];
	if (Module["wasmBinary"]) wasmBinary = Module["wasmBinary"];
	if (Module["arguments"]) arguments_ = Module["arguments"];
	if (Module["thisProgram"]) thisProgram = Module["thisProgram"];
	if (Module["preInit"]) {
		if (typeof Module["preInit"] == "function") Module["preInit"] = [Module["preInit"]];
		while (Module["preInit"].length > 0) Module["preInit"].shift()();
	}
	Module["setValue"] = setValue;
	Module["getValue"] = getValue;
	Module["UTF8ToString"] = UTF8ToString;
	Module["stringToUTF8"] = stringToUTF8;
	Module["lengthBytesUTF8"] = lengthBytesUTF8;
	Module["AsciiToString"] = AsciiToString;
	Module["stringToUTF16"] = stringToUTF16;
	Module["loadWebAssemblyModule"] = loadWebAssemblyModule;
	Module["LE_HEAP_STORE_I64"] = LE_HEAP_STORE_I64;
	var ASM_CONSTS = {};
	var _malloc, _calloc, _realloc, _free, _ts_range_edit, _memcmp, _ts_language_symbol_count, _ts_language_state_count, _ts_language_abi_version, _ts_language_name, _ts_language_field_count, _ts_language_next_state, _ts_language_symbol_name, _ts_language_symbol_for_name, _strncmp, _strlen, _ts_language_symbol_type, _ts_language_field_name_for_id, _ts_lookahead_iterator_new, _ts_lookahead_iterator_delete, _ts_lookahead_iterator_reset_state, _ts_lookahead_iterator_reset, _ts_lookahead_iterator_next, _ts_lookahead_iterator_current_symbol, _ts_point_edit, _ts_parser_delete, _ts_parser_reset, _ts_parser_set_language, _ts_parser_set_included_ranges, _ts_query_new, _ts_query_delete, _iswspace, _iswalnum, _ts_query_copy, _ts_query_pattern_count, _ts_query_capture_count, _ts_query_string_count, _ts_query_capture_name_for_id, _ts_query_capture_quantifier_for_id, _ts_query_string_value_for_id, _ts_query_predicates_for_pattern, _ts_query_start_byte_for_pattern, _ts_query_end_byte_for_pattern, _ts_query_is_pattern_rooted, _ts_query_is_pattern_non_local, _ts_query_is_pattern_guaranteed_at_step, _ts_query_disable_capture, _ts_query_disable_pattern, _ts_tree_copy, _ts_tree_delete, _ts_init, _ts_parser_new_wasm, _ts_parser_enable_logger_wasm, _ts_parser_parse_wasm, _ts_parser_included_ranges_wasm, _ts_language_type_is_named_wasm, _ts_language_type_is_visible_wasm, _ts_language_metadata_wasm, _ts_language_supertypes_wasm, _ts_language_subtypes_wasm, _ts_tree_root_node_wasm, _ts_tree_root_node_with_offset_wasm, _ts_tree_edit_wasm, _ts_tree_included_ranges_wasm, _ts_tree_get_changed_ranges_wasm, _ts_tree_cursor_new_wasm, _ts_tree_cursor_copy_wasm, _ts_tree_cursor_delete_wasm, _ts_tree_cursor_reset_wasm, _ts_tree_cursor_reset_to_wasm, _ts_tree_cursor_goto_first_child_wasm, _ts_tree_cursor_goto_last_child_wasm, _ts_tree_cursor_goto_first_child_for_index_wasm, _ts_tree_cursor_goto_first_child_for_position_wasm, _ts_tree_cursor_goto_next_sibling_wasm, _ts_tree_cursor_goto_previous_sibling_wasm, _ts_tree_cursor_goto_descendant_wasm, _ts_tree_cursor_goto_parent_wasm, _ts_tree_cursor_current_node_type_id_wasm, _ts_tree_cursor_current_node_state_id_wasm, _ts_tree_cursor_current_node_is_named_wasm, _ts_tree_cursor_current_node_is_missing_wasm, _ts_tree_cursor_current_node_id_wasm, _ts_tree_cursor_start_position_wasm, _ts_tree_cursor_end_position_wasm, _ts_tree_cursor_start_index_wasm, _ts_tree_cursor_end_index_wasm, _ts_tree_cursor_current_field_id_wasm, _ts_tree_cursor_current_depth_wasm, _ts_tree_cursor_current_descendant_index_wasm, _ts_tree_cursor_current_node_wasm, _ts_node_symbol_wasm, _ts_node_field_name_for_child_wasm, _ts_node_field_name_for_named_child_wasm, _ts_node_children_by_field_id_wasm, _ts_node_first_child_for_byte_wasm, _ts_node_first_named_child_for_byte_wasm, _ts_node_grammar_symbol_wasm, _ts_node_child_count_wasm, _ts_node_named_child_count_wasm, _ts_node_child_wasm, _ts_node_named_child_wasm, _ts_node_child_by_field_id_wasm, _ts_node_next_sibling_wasm, _ts_node_prev_sibling_wasm, _ts_node_next_named_sibling_wasm, _ts_node_prev_named_sibling_wasm, _ts_node_descendant_count_wasm, _ts_node_parent_wasm, _ts_node_child_with_descendant_wasm, _ts_node_descendant_for_index_wasm, _ts_node_named_descendant_for_index_wasm, _ts_node_descendant_for_position_wasm, _ts_node_named_descendant_for_position_wasm, _ts_node_start_point_wasm, _ts_node_end_point_wasm, _ts_node_start_index_wasm, _ts_node_end_index_wasm, _ts_node_to_string_wasm, _ts_node_children_wasm, _ts_node_named_children_wasm, _ts_node_descendants_of_type_wasm, _ts_node_is_named_wasm, _ts_node_has_changes_wasm, _ts_node_has_error_wasm, _ts_node_is_error_wasm, _ts_node_is_missing_wasm, _ts_node_is_extra_wasm, _ts_node_parse_state_wasm, _ts_node_next_parse_state_wasm, _ts_query_matches_wasm, _ts_query_captures_wasm, _memset, _memcpy, _memmove, _iswalpha, _iswblank, _iswdigit, _iswlower, _iswpunct, _iswupper, _iswxdigit, _memchr, _strcmp, _strncat, _strncpy, _towlower, _towupper, _setThrew, __emscripten_stack_restore, __emscripten_stack_alloc, _emscripten_stack_get_current, ___wasm_apply_data_relocs;
	function assignWasmExports(wasmExports2) {
		Module["_malloc"] = _malloc = wasmExports2["malloc"];
		Module["_calloc"] = _calloc = wasmExports2["calloc"];
		Module["_realloc"] = _realloc = wasmExports2["realloc"];
		Module["_free"] = _free = wasmExports2["free"];
		Module["_ts_range_edit"] = _ts_range_edit = wasmExports2["ts_range_edit"];
		Module["_memcmp"] = _memcmp = wasmExports2["memcmp"];
		Module["_ts_language_symbol_count"] = _ts_language_symbol_count = wasmExports2["ts_language_symbol_count"];
		Module["_ts_language_state_count"] = _ts_language_state_count = wasmExports2["ts_language_state_count"];
		Module["_ts_language_abi_version"] = _ts_language_abi_version = wasmExports2["ts_language_abi_version"];
		Module["_ts_language_name"] = _ts_language_name = wasmExports2["ts_language_name"];
		Module["_ts_language_field_count"] = _ts_language_field_count = wasmExports2["ts_language_field_count"];
		Module["_ts_language_next_state"] = _ts_language_next_state = wasmExports2["ts_language_next_state"];
		Module["_ts_language_symbol_name"] = _ts_language_symbol_name = wasmExports2["ts_language_symbol_name"];
		Module["_ts_language_symbol_for_name"] = _ts_language_symbol_for_name = wasmExports2["ts_language_symbol_for_name"];
		Module["_strncmp"] = _strncmp = wasmExports2["strncmp"];
		Module["_strlen"] = _strlen = wasmExports2["strlen"];
		Module["_ts_language_symbol_type"] = _ts_language_symbol_type = wasmExports2["ts_language_symbol_type"];
		Module["_ts_language_field_name_for_id"] = _ts_language_field_name_for_id = wasmExports2["ts_language_field_name_for_id"];
		Module["_ts_lookahead_iterator_new"] = _ts_lookahead_iterator_new = wasmExports2["ts_lookahead_iterator_new"];
		Module["_ts_lookahead_iterator_delete"] = _ts_lookahead_iterator_delete = wasmExports2["ts_lookahead_iterator_delete"];
		Module["_ts_lookahead_iterator_reset_state"] = _ts_lookahead_iterator_reset_state = wasmExports2["ts_lookahead_iterator_reset_state"];
		Module["_ts_lookahead_iterator_reset"] = _ts_lookahead_iterator_reset = wasmExports2["ts_lookahead_iterator_reset"];
		Module["_ts_lookahead_iterator_next"] = _ts_lookahead_iterator_next = wasmExports2["ts_lookahead_iterator_next"];
		Module["_ts_lookahead_iterator_current_symbol"] = _ts_lookahead_iterator_current_symbol = wasmExports2["ts_lookahead_iterator_current_symbol"];
		Module["_ts_point_edit"] = _ts_point_edit = wasmExports2["ts_point_edit"];
		Module["_ts_parser_delete"] = _ts_parser_delete = wasmExports2["ts_parser_delete"];
		Module["_ts_parser_reset"] = _ts_parser_reset = wasmExports2["ts_parser_reset"];
		Module["_ts_parser_set_language"] = _ts_parser_set_language = wasmExports2["ts_parser_set_language"];
		Module["_ts_parser_set_included_ranges"] = _ts_parser_set_included_ranges = wasmExports2["ts_parser_set_included_ranges"];
		Module["_ts_query_new"] = _ts_query_new = wasmExports2["ts_query_new"];
		Module["_ts_query_delete"] = _ts_query_delete = wasmExports2["ts_query_delete"];
		Module["_iswspace"] = _iswspace = wasmExports2["iswspace"];
		Module["_iswalnum"] = _iswalnum = wasmExports2["iswalnum"];
		Module["_ts_query_copy"] = _ts_query_copy = wasmExports2["ts_query_copy"];
		Module["_ts_query_pattern_count"] = _ts_query_pattern_count = wasmExports2["ts_query_pattern_count"];
		Module["_ts_query_capture_count"] = _ts_query_capture_count = wasmExports2["ts_query_capture_count"];
		Module["_ts_query_string_count"] = _ts_query_string_count = wasmExports2["ts_query_string_count"];
		Module["_ts_query_capture_name_for_id"] = _ts_query_capture_name_for_id = wasmExports2["ts_query_capture_name_for_id"];
		Module["_ts_query_capture_quantifier_for_id"] = _ts_query_capture_quantifier_for_id = wasmExports2["ts_query_capture_quantifier_for_id"];
		Module["_ts_query_string_value_for_id"] = _ts_query_string_value_for_id = wasmExports2["ts_query_string_value_for_id"];
		Module["_ts_query_predicates_for_pattern"] = _ts_query_predicates_for_pattern = wasmExports2["ts_query_predicates_for_pattern"];
		Module["_ts_query_start_byte_for_pattern"] = _ts_query_start_byte_for_pattern = wasmExports2["ts_query_start_byte_for_pattern"];
		Module["_ts_query_end_byte_for_pattern"] = _ts_query_end_byte_for_pattern = wasmExports2["ts_query_end_byte_for_pattern"];
		Module["_ts_query_is_pattern_rooted"] = _ts_query_is_pattern_rooted = wasmExports2["ts_query_is_pattern_rooted"];
		Module["_ts_query_is_pattern_non_local"] = _ts_query_is_pattern_non_local = wasmExports2["ts_query_is_pattern_non_local"];
		Module["_ts_query_is_pattern_guaranteed_at_step"] = _ts_query_is_pattern_guaranteed_at_step = wasmExports2["ts_query_is_pattern_guaranteed_at_step"];
		Module["_ts_query_disable_capture"] = _ts_query_disable_capture = wasmExports2["ts_query_disable_capture"];
		Module["_ts_query_disable_pattern"] = _ts_query_disable_pattern = wasmExports2["ts_query_disable_pattern"];
		Module["_ts_tree_copy"] = _ts_tree_copy = wasmExports2["ts_tree_copy"];
		Module["_ts_tree_delete"] = _ts_tree_delete = wasmExports2["ts_tree_delete"];
		Module["_ts_init"] = _ts_init = wasmExports2["ts_init"];
		Module["_ts_parser_new_wasm"] = _ts_parser_new_wasm = wasmExports2["ts_parser_new_wasm"];
		Module["_ts_parser_enable_logger_wasm"] = _ts_parser_enable_logger_wasm = wasmExports2["ts_parser_enable_logger_wasm"];
		Module["_ts_parser_parse_wasm"] = _ts_parser_parse_wasm = wasmExports2["ts_parser_parse_wasm"];
		Module["_ts_parser_included_ranges_wasm"] = _ts_parser_included_ranges_wasm = wasmExports2["ts_parser_included_ranges_wasm"];
		Module["_ts_language_type_is_named_wasm"] = _ts_language_type_is_named_wasm = wasmExports2["ts_language_type_is_named_wasm"];
		Module["_ts_language_type_is_visible_wasm"] = _ts_language_type_is_visible_wasm = wasmExports2["ts_language_type_is_visible_wasm"];
		Module["_ts_language_metadata_wasm"] = _ts_language_metadata_wasm = wasmExports2["ts_language_metadata_wasm"];
		Module["_ts_language_supertypes_wasm"] = _ts_language_supertypes_wasm = wasmExports2["ts_language_supertypes_wasm"];
		Module["_ts_language_subtypes_wasm"] = _ts_language_subtypes_wasm = wasmExports2["ts_language_subtypes_wasm"];
		Module["_ts_tree_root_node_wasm"] = _ts_tree_root_node_wasm = wasmExports2["ts_tree_root_node_wasm"];
		Module["_ts_tree_root_node_with_offset_wasm"] = _ts_tree_root_node_with_offset_wasm = wasmExports2["ts_tree_root_node_with_offset_wasm"];
		Module["_ts_tree_edit_wasm"] = _ts_tree_edit_wasm = wasmExports2["ts_tree_edit_wasm"];
		Module["_ts_tree_included_ranges_wasm"] = _ts_tree_included_ranges_wasm = wasmExports2["ts_tree_included_ranges_wasm"];
		Module["_ts_tree_get_changed_ranges_wasm"] = _ts_tree_get_changed_ranges_wasm = wasmExports2["ts_tree_get_changed_ranges_wasm"];
		Module["_ts_tree_cursor_new_wasm"] = _ts_tree_cursor_new_wasm = wasmExports2["ts_tree_cursor_new_wasm"];
		Module["_ts_tree_cursor_copy_wasm"] = _ts_tree_cursor_copy_wasm = wasmExports2["ts_tree_cursor_copy_wasm"];
		Module["_ts_tree_cursor_delete_wasm"] = _ts_tree_cursor_delete_wasm = wasmExports2["ts_tree_cursor_delete_wasm"];
		Module["_ts_tree_cursor_reset_wasm"] = _ts_tree_cursor_reset_wasm = wasmExports2["ts_tree_cursor_reset_wasm"];
		Module["_ts_tree_cursor_reset_to_wasm"] = _ts_tree_cursor_reset_to_wasm = wasmExports2["ts_tree_cursor_reset_to_wasm"];
		Module["_ts_tree_cursor_goto_first_child_wasm"] = _ts_tree_cursor_goto_first_child_wasm = wasmExports2["ts_tree_cursor_goto_first_child_wasm"];
		Module["_ts_tree_cursor_goto_last_child_wasm"] = _ts_tree_cursor_goto_last_child_wasm = wasmExports2["ts_tree_cursor_goto_last_child_wasm"];
		Module["_ts_tree_cursor_goto_first_child_for_index_wasm"] = _ts_tree_cursor_goto_first_child_for_index_wasm = wasmExports2["ts_tree_cursor_goto_first_child_for_index_wasm"];
		Module["_ts_tree_cursor_goto_first_child_for_position_wasm"] = _ts_tree_cursor_goto_first_child_for_position_wasm = wasmExports2["ts_tree_cursor_goto_first_child_for_position_wasm"];
		Module["_ts_tree_cursor_goto_next_sibling_wasm"] = _ts_tree_cursor_goto_next_sibling_wasm = wasmExports2["ts_tree_cursor_goto_next_sibling_wasm"];
		Module["_ts_tree_cursor_goto_previous_sibling_wasm"] = _ts_tree_cursor_goto_previous_sibling_wasm = wasmExports2["ts_tree_cursor_goto_previous_sibling_wasm"];
		Module["_ts_tree_cursor_goto_descendant_wasm"] = _ts_tree_cursor_goto_descendant_wasm = wasmExports2["ts_tree_cursor_goto_descendant_wasm"];
		Module["_ts_tree_cursor_goto_parent_wasm"] = _ts_tree_cursor_goto_parent_wasm = wasmExports2["ts_tree_cursor_goto_parent_wasm"];
		Module["_ts_tree_cursor_current_node_type_id_wasm"] = _ts_tree_cursor_current_node_type_id_wasm = wasmExports2["ts_tree_cursor_current_node_type_id_wasm"];
		Module["_ts_tree_cursor_current_node_state_id_wasm"] = _ts_tree_cursor_current_node_state_id_wasm = wasmExports2["ts_tree_cursor_current_node_state_id_wasm"];
		Module["_ts_tree_cursor_current_node_is_named_wasm"] = _ts_tree_cursor_current_node_is_named_wasm = wasmExports2["ts_tree_cursor_current_node_is_named_wasm"];
		Module["_ts_tree_cursor_current_node_is_missing_wasm"] = _ts_tree_cursor_current_node_is_missing_wasm = wasmExports2["ts_tree_cursor_current_node_is_missing_wasm"];
		Module["_ts_tree_cursor_current_node_id_wasm"] = _ts_tree_cursor_current_node_id_wasm = wasmExports2["ts_tree_cursor_current_node_id_wasm"];
		Module["_ts_tree_cursor_start_position_wasm"] = _ts_tree_cursor_start_position_wasm = wasmExports2["ts_tree_cursor_start_position_wasm"];
		Module["_ts_tree_cursor_end_position_wasm"] = _ts_tree_cursor_end_position_wasm = wasmExports2["ts_tree_cursor_end_position_wasm"];
		Module["_ts_tree_cursor_start_index_wasm"] = _ts_tree_cursor_start_index_wasm = wasmExports2["ts_tree_cursor_start_index_wasm"];
		Module["_ts_tree_cursor_end_index_wasm"] = _ts_tree_cursor_end_index_wasm = wasmExports2["ts_tree_cursor_end_index_wasm"];
		Module["_ts_tree_cursor_current_field_id_wasm"] = _ts_tree_cursor_current_field_id_wasm = wasmExports2["ts_tree_cursor_current_field_id_wasm"];
		Module["_ts_tree_cursor_current_depth_wasm"] = _ts_tree_cursor_current_depth_wasm = wasmExports2["ts_tree_cursor_current_depth_wasm"];
		Module["_ts_tree_cursor_current_descendant_index_wasm"] = _ts_tree_cursor_current_descendant_index_wasm = wasmExports2["ts_tree_cursor_current_descendant_index_wasm"];
		Module["_ts_tree_cursor_current_node_wasm"] = _ts_tree_cursor_current_node_wasm = wasmExports2["ts_tree_cursor_current_node_wasm"];
		Module["_ts_node_symbol_wasm"] = _ts_node_symbol_wasm = wasmExports2["ts_node_symbol_wasm"];
		Module["_ts_node_field_name_for_child_wasm"] = _ts_node_field_name_for_child_wasm = wasmExports2["ts_node_field_name_for_child_wasm"];
		Module["_ts_node_field_name_for_named_child_wasm"] = _ts_node_field_name_for_named_child_wasm = wasmExports2["ts_node_field_name_for_named_child_wasm"];
		Module["_ts_node_children_by_field_id_wasm"] = _ts_node_children_by_field_id_wasm = wasmExports2["ts_node_children_by_field_id_wasm"];
		Module["_ts_node_first_child_for_byte_wasm"] = _ts_node_first_child_for_byte_wasm = wasmExports2["ts_node_first_child_for_byte_wasm"];
		Module["_ts_node_first_named_child_for_byte_wasm"] = _ts_node_first_named_child_for_byte_wasm = wasmExports2["ts_node_first_named_child_for_byte_wasm"];
		Module["_ts_node_grammar_symbol_wasm"] = _ts_node_grammar_symbol_wasm = wasmExports2["ts_node_grammar_symbol_wasm"];
		Module["_ts_node_child_count_wasm"] = _ts_node_child_count_wasm = wasmExports2["ts_node_child_count_wasm"];
		Module["_ts_node_named_child_count_wasm"] = _ts_node_named_child_count_wasm = wasmExports2["ts_node_named_child_count_wasm"];
		Module["_ts_node_child_wasm"] = _ts_node_child_wasm = wasmExports2["ts_node_child_wasm"];
		Module["_ts_node_named_child_wasm"] = _ts_node_named_child_wasm = wasmExports2["ts_node_named_child_wasm"];
		Module["_ts_node_child_by_field_id_wasm"] = _ts_node_child_by_field_id_wasm = wasmExports2["ts_node_child_by_field_id_wasm"];
		Module["_ts_node_next_sibling_wasm"] = _ts_node_next_sibling_wasm = wasmExports2["ts_node_next_sibling_wasm"];
		Module["_ts_node_prev_sibling_wasm"] = _ts_node_prev_sibling_wasm = wasmExports2["ts_node_prev_sibling_wasm"];
		Module["_ts_node_next_named_sibling_wasm"] = _ts_node_next_named_sibling_wasm = wasmExports2["ts_node_next_named_sibling_wasm"];
		Module["_ts_node_prev_named_sibling_wasm"] = _ts_node_prev_named_sibling_wasm = wasmExports2["ts_node_prev_named_sibling_wasm"];
		Module["_ts_node_descendant_count_wasm"] = _ts_node_descendant_count_wasm = wasmExports2["ts_node_descendant_count_wasm"];
		Module["_ts_node_parent_wasm"] = _ts_node_parent_wasm = wasmExports2["ts_node_parent_wasm"];
		Module["_ts_node_child_with_descendant_wasm"] = _ts_node_child_with_descendant_wasm = wasmExports2["ts_node_child_with_descendant_wasm"];
		Module["_ts_node_descendant_for_index_wasm"] = _ts_node_descendant_for_index_wasm = wasmExports2["ts_node_descendant_for_index_wasm"];
		Module["_ts_node_named_descendant_for_index_wasm"] = _ts_node_named_descendant_for_index_wasm = wasmExports2["ts_node_named_descendant_for_index_wasm"];
		Module["_ts_node_descendant_for_position_wasm"] = _ts_node_descendant_for_position_wasm = wasmExports2["ts_node_descendant_for_position_wasm"];
		Module["_ts_node_named_descendant_for_position_wasm"] = _ts_node_named_descendant_for_position_wasm = wasmExports2["ts_node_named_descendant_for_position_wasm"];
		Module["_ts_node_start_point_wasm"] = _ts_node_start_point_wasm = wasmExports2["ts_node_start_point_wasm"];
		Module["_ts_node_end_point_wasm"] = _ts_node_end_point_wasm = wasmExports2["ts_node_end_point_wasm"];
		Module["_ts_node_start_index_wasm"] = _ts_node_start_index_wasm = wasmExports2["ts_node_start_index_wasm"];
		Module["_ts_node_end_index_wasm"] = _ts_node_end_index_wasm = wasmExports2["ts_node_end_index_wasm"];
		Module["_ts_node_to_string_wasm"] = _ts_node_to_string_wasm = wasmExports2["ts_node_to_string_wasm"];
		Module["_ts_node_children_wasm"] = _ts_node_children_wasm = wasmExports2["ts_node_children_wasm"];
		Module["_ts_node_named_children_wasm"] = _ts_node_named_children_wasm = wasmExports2["ts_node_named_children_wasm"];
		Module["_ts_node_descendants_of_type_wasm"] = _ts_node_descendants_of_type_wasm = wasmExports2["ts_node_descendants_of_type_wasm"];
		Module["_ts_node_is_named_wasm"] = _ts_node_is_named_wasm = wasmExports2["ts_node_is_named_wasm"];
		Module["_ts_node_has_changes_wasm"] = _ts_node_has_changes_wasm = wasmExports2["ts_node_has_changes_wasm"];
		Module["_ts_node_has_error_wasm"] = _ts_node_has_error_wasm = wasmExports2["ts_node_has_error_wasm"];
		Module["_ts_node_is_error_wasm"] = _ts_node_is_error_wasm = wasmExports2["ts_node_is_error_wasm"];
		Module["_ts_node_is_missing_wasm"] = _ts_node_is_missing_wasm = wasmExports2["ts_node_is_missing_wasm"];
		Module["_ts_node_is_extra_wasm"] = _ts_node_is_extra_wasm = wasmExports2["ts_node_is_extra_wasm"];
		Module["_ts_node_parse_state_wasm"] = _ts_node_parse_state_wasm = wasmExports2["ts_node_parse_state_wasm"];
		Module["_ts_node_next_parse_state_wasm"] = _ts_node_next_parse_state_wasm = wasmExports2["ts_node_next_parse_state_wasm"];
		Module["_ts_query_matches_wasm"] = _ts_query_matches_wasm = wasmExports2["ts_query_matches_wasm"];
		Module["_ts_query_captures_wasm"] = _ts_query_captures_wasm = wasmExports2["ts_query_captures_wasm"];
		Module["_memset"] = _memset = wasmExports2["memset"];
		Module["_memcpy"] = _memcpy = wasmExports2["memcpy"];
		Module["_memmove"] = _memmove = wasmExports2["memmove"];
		Module["_iswalpha"] = _iswalpha = wasmExports2["iswalpha"];
		Module["_iswblank"] = _iswblank = wasmExports2["iswblank"];
		Module["_iswdigit"] = _iswdigit = wasmExports2["iswdigit"];
		Module["_iswlower"] = _iswlower = wasmExports2["iswlower"];
		Module["_iswpunct"] = _iswpunct = wasmExports2["iswpunct"];
		Module["_iswupper"] = _iswupper = wasmExports2["iswupper"];
		Module["_iswxdigit"] = _iswxdigit = wasmExports2["iswxdigit"];
		Module["_memchr"] = _memchr = wasmExports2["memchr"];
		Module["_strcmp"] = _strcmp = wasmExports2["strcmp"];
		Module["_strncat"] = _strncat = wasmExports2["strncat"];
		Module["_strncpy"] = _strncpy = wasmExports2["strncpy"];
		Module["_towlower"] = _towlower = wasmExports2["towlower"];
		Module["_towupper"] = _towupper = wasmExports2["towupper"];
		_setThrew = wasmExports2["setThrew"];
		__emscripten_stack_restore = wasmExports2["_emscripten_stack_restore"];
		__emscripten_stack_alloc = wasmExports2["_emscripten_stack_alloc"];
		_emscripten_stack_get_current = wasmExports2["emscripten_stack_get_current"];
		___wasm_apply_data_relocs = wasmExports2["__wasm_apply_data_relocs"];
	}
	__name(assignWasmExports, "assignWasmExports");
	var wasmImports = {
		__heap_base: ___heap_base,
		__indirect_function_table: wasmTable,
		__memory_base: ___memory_base,
		__stack_high: ___stack_high,
		__stack_low: ___stack_low,
		__stack_pointer: ___stack_pointer,
		__table_base: ___table_base,
		_abort_js: __abort_js,
		emscripten_resize_heap: _emscripten_resize_heap,
		fd_close: _fd_close,
		fd_seek: _fd_seek,
		fd_write: _fd_write,
		memory: wasmMemory,
		tree_sitter_log_callback: _tree_sitter_log_callback,
		tree_sitter_parse_callback: _tree_sitter_parse_callback,
		tree_sitter_progress_callback: _tree_sitter_progress_callback,
		tree_sitter_query_progress_callback: _tree_sitter_query_progress_callback
	};
	function callMain(args2 = []) {
		var entryFunction = resolveGlobalSymbol("main").sym;
		if (!entryFunction) return;
		args2.unshift(thisProgram);
		var argc = args2.length;
		var argv = stackAlloc((argc + 1) * 4);
		var argv_ptr = argv;
		args2.forEach((arg) => {
			LE_HEAP_STORE_U32((argv_ptr >> 2) * 4, stringToUTF8OnStack(arg));
			argv_ptr += 4;
		});
		LE_HEAP_STORE_U32((argv_ptr >> 2) * 4, 0);
		try {
			var ret = entryFunction(argc, argv);
			exitJS(ret, true);
			return ret;
		} catch (e) {
			return handleException(e);
		}
	}
	__name(callMain, "callMain");
	function run(args2 = arguments_) {
		if (runDependencies > 0) {
			dependenciesFulfilled = run;
			return;
		}
		preRun();
		if (runDependencies > 0) {
			dependenciesFulfilled = run;
			return;
		}
		function doRun() {
			Module["calledRun"] = true;
			if (ABORT) return;
			initRuntime();
			preMain();
			readyPromiseResolve?.(Module);
			Module["onRuntimeInitialized"]?.();
			if (!(Module["noInitialRun"] || false)) callMain(args2);
			postRun();
		}
		__name(doRun, "doRun");
		if (Module["setStatus"]) {
			Module["setStatus"]("Running...");
			setTimeout(() => {
				setTimeout(() => Module["setStatus"](""), 1);
				doRun();
			}, 1);
		} else doRun();
	}
	__name(run, "run");
	var wasmExports = await createWasm();
	run();
	if (runtimeInitialized) moduleRtn = Module;
	else moduleRtn = new Promise((resolve, reject) => {
		readyPromiseResolve = resolve;
		readyPromiseReject = reject;
	});
	return moduleRtn;
}
__name(Module2, "Module");
var web_tree_sitter_default = Module2;
var Module3 = null;
async function initializeBinding(moduleOptions) {
	return Module3 ??= await web_tree_sitter_default(moduleOptions);
}
__name(initializeBinding, "initializeBinding");
function checkModule() {
	return !!Module3;
}
__name(checkModule, "checkModule");
var TRANSFER_BUFFER;
var LANGUAGE_VERSION;
var MIN_COMPATIBLE_VERSION;
var finalizer4 = newFinalizer((addresses) => {
	C._ts_parser_delete(addresses[0]);
	C._free(addresses[1]);
});
var Parser = class {
	static {
		__name(this, "Parser");
	}
	[0] = 0;
	[1] = 0;
	logCallback = null;
	language = null;
	static async init(moduleOptions) {
		setModule(await initializeBinding(moduleOptions));
		TRANSFER_BUFFER = C._ts_init();
		LANGUAGE_VERSION = C.getValue(TRANSFER_BUFFER, "i32");
		MIN_COMPATIBLE_VERSION = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
	}
	constructor() {
		this.initialize();
		finalizer4?.register(this, [this[0], this[1]], this);
	}
	initialize() {
		if (!checkModule()) throw new Error("cannot construct a Parser before calling `init()`");
		C._ts_parser_new_wasm();
		this[0] = C.getValue(TRANSFER_BUFFER, "i32");
		this[1] = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
	}
	delete() {
		finalizer4?.unregister(this);
		C._ts_parser_delete(this[0]);
		C._free(this[1]);
		this[0] = 0;
		this[1] = 0;
	}
	setLanguage(language) {
		let address;
		if (!language) {
			address = 0;
			this.language = null;
		} else if (language.constructor === Language) {
			address = language[0];
			const version = C._ts_language_abi_version(address);
			if (version < MIN_COMPATIBLE_VERSION || LANGUAGE_VERSION < version) throw new Error(`Incompatible language version ${version}. Compatibility range ${MIN_COMPATIBLE_VERSION} through ${LANGUAGE_VERSION}.`);
			this.language = language;
		} else throw new Error("Argument must be a Language");
		C._ts_parser_set_language(this[0], address);
		return this;
	}
	parse(callback, oldTree, options) {
		if (typeof callback === "string") C.currentParseCallback = (index) => callback.slice(index);
		else if (typeof callback === "function") C.currentParseCallback = callback;
		else throw new Error("Argument must be a string or a function");
		if (options?.progressCallback) C.currentProgressCallback = options.progressCallback;
		else C.currentProgressCallback = null;
		if (this.logCallback) {
			C.currentLogCallback = this.logCallback;
			C._ts_parser_enable_logger_wasm(this[0], 1);
		} else {
			C.currentLogCallback = null;
			C._ts_parser_enable_logger_wasm(this[0], 0);
		}
		let rangeCount = 0;
		let rangeAddress = 0;
		if (options?.includedRanges) {
			rangeCount = options.includedRanges.length;
			rangeAddress = C._calloc(rangeCount, SIZE_OF_RANGE);
			let address = rangeAddress;
			for (let i2 = 0; i2 < rangeCount; i2++) {
				marshalRange(address, options.includedRanges[i2]);
				address += SIZE_OF_RANGE;
			}
		}
		const treeAddress = C._ts_parser_parse_wasm(this[0], this[1], oldTree ? oldTree[0] : 0, rangeAddress, rangeCount);
		if (!treeAddress) {
			C.currentParseCallback = null;
			C.currentLogCallback = null;
			C.currentProgressCallback = null;
			return null;
		}
		if (!this.language) throw new Error("Parser must have a language to parse");
		const result = new Tree(INTERNAL, treeAddress, this.language, C.currentParseCallback);
		C.currentParseCallback = null;
		C.currentLogCallback = null;
		C.currentProgressCallback = null;
		return result;
	}
	reset() {
		C._ts_parser_reset(this[0]);
	}
	getIncludedRanges() {
		C._ts_parser_included_ranges_wasm(this[0]);
		const count = C.getValue(TRANSFER_BUFFER, "i32");
		const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		const result = new Array(count);
		if (count > 0) {
			let address = buffer;
			for (let i2 = 0; i2 < count; i2++) {
				result[i2] = unmarshalRange(address);
				address += SIZE_OF_RANGE;
			}
			C._free(buffer);
		}
		return result;
	}
	setLogger(callback) {
		if (!callback) this.logCallback = null;
		else if (typeof callback !== "function") throw new Error("Logger callback must be a function");
		else this.logCallback = callback;
		return this;
	}
	getLogger() {
		return this.logCallback;
	}
};
var PREDICATE_STEP_TYPE_CAPTURE = 1;
var PREDICATE_STEP_TYPE_STRING = 2;
var QUERY_WORD_REGEX = /[\w-]+/g;
var CaptureQuantifier = {
	Zero: 0,
	ZeroOrOne: 1,
	ZeroOrMore: 2,
	One: 3,
	OneOrMore: 4
};
var isCaptureStep = __name((step) => step.type === "capture", "isCaptureStep");
var isStringStep = __name((step) => step.type === "string", "isStringStep");
var QueryErrorKind = {
	Syntax: 1,
	NodeName: 2,
	FieldName: 3,
	CaptureName: 4,
	PatternStructure: 5
};
var QueryError = class _QueryError extends Error {
	constructor(kind, info2, index, length) {
		super(_QueryError.formatMessage(kind, info2));
		this.kind = kind;
		this.info = info2;
		this.index = index;
		this.length = length;
		this.name = "QueryError";
	}
	kind;
	info;
	index;
	length;
	static {
		__name(this, "QueryError");
	}
	static formatMessage(kind, info2) {
		switch (kind) {
			case QueryErrorKind.NodeName: return `Bad node name '${info2.word}'`;
			case QueryErrorKind.FieldName: return `Bad field name '${info2.word}'`;
			case QueryErrorKind.CaptureName: return `Bad capture name @${info2.word}`;
			case QueryErrorKind.PatternStructure: return `Bad pattern structure at offset ${info2.suffix}`;
			case QueryErrorKind.Syntax: return `Bad syntax at offset ${info2.suffix}`;
		}
	}
};
function parseAnyPredicate(steps, index, operator, textPredicates) {
	if (steps.length !== 3) throw new Error(`Wrong number of arguments to \`#${operator}\` predicate. Expected 2, got ${steps.length - 1}`);
	if (!isCaptureStep(steps[1])) throw new Error(`First argument of \`#${operator}\` predicate must be a capture. Got "${steps[1].value}"`);
	const isPositive = operator === "eq?" || operator === "any-eq?";
	const matchAll = !operator.startsWith("any-");
	if (isCaptureStep(steps[2])) {
		const captureName1 = steps[1].name;
		const captureName2 = steps[2].name;
		textPredicates[index].push((captures) => {
			const nodes1 = [];
			const nodes2 = [];
			for (const c of captures) {
				if (c.name === captureName1) nodes1.push(c.node);
				if (c.name === captureName2) nodes2.push(c.node);
			}
			const compare = __name((n1, n2, positive) => {
				return positive ? n1.text === n2.text : n1.text !== n2.text;
			}, "compare");
			return matchAll ? nodes1.every((n1) => nodes2.some((n2) => compare(n1, n2, isPositive))) : nodes1.some((n1) => nodes2.some((n2) => compare(n1, n2, isPositive)));
		});
	} else {
		const captureName = steps[1].name;
		const stringValue = steps[2].value;
		const matches = __name((n) => n.text === stringValue, "matches");
		const doesNotMatch = __name((n) => n.text !== stringValue, "doesNotMatch");
		textPredicates[index].push((captures) => {
			const nodes = [];
			for (const c of captures) if (c.name === captureName) nodes.push(c.node);
			const test = isPositive ? matches : doesNotMatch;
			return matchAll ? nodes.every(test) : nodes.some(test);
		});
	}
}
__name(parseAnyPredicate, "parseAnyPredicate");
function parseMatchPredicate(steps, index, operator, textPredicates) {
	if (steps.length !== 3) throw new Error(`Wrong number of arguments to \`#${operator}\` predicate. Expected 2, got ${steps.length - 1}.`);
	if (steps[1].type !== "capture") throw new Error(`First argument of \`#${operator}\` predicate must be a capture. Got "${steps[1].value}".`);
	if (steps[2].type !== "string") throw new Error(`Second argument of \`#${operator}\` predicate must be a string. Got @${steps[2].name}.`);
	const isPositive = operator === "match?" || operator === "any-match?";
	const matchAll = !operator.startsWith("any-");
	const captureName = steps[1].name;
	const regex = new RegExp(steps[2].value);
	textPredicates[index].push((captures) => {
		const nodes = [];
		for (const c of captures) if (c.name === captureName) nodes.push(c.node.text);
		const test = __name((text, positive) => {
			return positive ? regex.test(text) : !regex.test(text);
		}, "test");
		if (nodes.length === 0) return !isPositive;
		return matchAll ? nodes.every((text) => test(text, isPositive)) : nodes.some((text) => test(text, isPositive));
	});
}
__name(parseMatchPredicate, "parseMatchPredicate");
function parseAnyOfPredicate(steps, index, operator, textPredicates) {
	if (steps.length < 2) throw new Error(`Wrong number of arguments to \`#${operator}\` predicate. Expected at least 1. Got ${steps.length - 1}.`);
	if (steps[1].type !== "capture") throw new Error(`First argument of \`#${operator}\` predicate must be a capture. Got "${steps[1].value}".`);
	const isPositive = operator === "any-of?";
	const captureName = steps[1].name;
	const stringSteps = steps.slice(2);
	if (!stringSteps.every(isStringStep)) throw new Error(`Arguments to \`#${operator}\` predicate must be strings.".`);
	const values = stringSteps.map((s) => s.value);
	textPredicates[index].push((captures) => {
		const nodes = [];
		for (const c of captures) if (c.name === captureName) nodes.push(c.node.text);
		if (nodes.length === 0) return !isPositive;
		return nodes.every((text) => values.includes(text)) === isPositive;
	});
}
__name(parseAnyOfPredicate, "parseAnyOfPredicate");
function parseIsPredicate(steps, index, operator, assertedProperties, refutedProperties) {
	if (steps.length < 2 || steps.length > 3) throw new Error(`Wrong number of arguments to \`#${operator}\` predicate. Expected 1 or 2. Got ${steps.length - 1}.`);
	if (!steps.every(isStringStep)) throw new Error(`Arguments to \`#${operator}\` predicate must be strings.".`);
	const properties = operator === "is?" ? assertedProperties : refutedProperties;
	if (!properties[index]) properties[index] = {};
	properties[index][steps[1].value] = steps[2]?.value ?? null;
}
__name(parseIsPredicate, "parseIsPredicate");
function parseSetDirective(steps, index, setProperties) {
	if (steps.length < 2 || steps.length > 3) throw new Error(`Wrong number of arguments to \`#set!\` predicate. Expected 1 or 2. Got ${steps.length - 1}.`);
	if (!steps.every(isStringStep)) throw new Error(`Arguments to \`#set!\` predicate must be strings.".`);
	if (!setProperties[index]) setProperties[index] = {};
	setProperties[index][steps[1].value] = steps[2]?.value ?? null;
}
__name(parseSetDirective, "parseSetDirective");
function parsePattern(index, stepType, stepValueId, captureNames, stringValues, steps, textPredicates, predicates, setProperties, assertedProperties, refutedProperties) {
	if (stepType === PREDICATE_STEP_TYPE_CAPTURE) {
		const name2 = captureNames[stepValueId];
		steps.push({
			type: "capture",
			name: name2
		});
	} else if (stepType === PREDICATE_STEP_TYPE_STRING) steps.push({
		type: "string",
		value: stringValues[stepValueId]
	});
	else if (steps.length > 0) {
		if (steps[0].type !== "string") throw new Error("Predicates must begin with a literal value");
		const operator = steps[0].value;
		switch (operator) {
			case "any-not-eq?":
			case "not-eq?":
			case "any-eq?":
			case "eq?":
				parseAnyPredicate(steps, index, operator, textPredicates);
				break;
			case "any-not-match?":
			case "not-match?":
			case "any-match?":
			case "match?":
				parseMatchPredicate(steps, index, operator, textPredicates);
				break;
			case "not-any-of?":
			case "any-of?":
				parseAnyOfPredicate(steps, index, operator, textPredicates);
				break;
			case "is?":
			case "is-not?":
				parseIsPredicate(steps, index, operator, assertedProperties, refutedProperties);
				break;
			case "set!":
				parseSetDirective(steps, index, setProperties);
				break;
			default: predicates[index].push({
				operator,
				operands: steps.slice(1)
			});
		}
		steps.length = 0;
	}
}
__name(parsePattern, "parsePattern");
function indexForByteOffset(source, byteOffset) {
	return new TextEncoder().encodeInto(source, new Uint8Array(byteOffset)).read;
}
__name(indexForByteOffset, "indexForByteOffset");
var finalizer5 = newFinalizer((address) => {
	C._ts_query_delete(address);
});
var Query = class {
	static {
		__name(this, "Query");
	}
	[0] = 0;
	exceededMatchLimit;
	textPredicates;
	source;
	captureNames;
	captureQuantifiers;
	predicates;
	setProperties;
	assertedProperties;
	refutedProperties;
	matchLimit;
	constructor(language, source) {
		const sourceLength = C.lengthBytesUTF8(source);
		const sourceAddress = C._malloc(sourceLength + 1);
		C.stringToUTF8(source, sourceAddress, sourceLength + 1);
		const address = C._ts_query_new(language[0], sourceAddress, sourceLength, TRANSFER_BUFFER, TRANSFER_BUFFER + SIZE_OF_INT);
		if (!address) {
			const errorId = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			const errorByte = C.getValue(TRANSFER_BUFFER, "i32");
			const errorIndex = C.UTF8ToString(sourceAddress, errorByte).length;
			const suffix = source.slice(errorIndex, errorIndex + 100).split("\n")[0];
			const word = suffix.match(QUERY_WORD_REGEX)?.[0] ?? "";
			C._free(sourceAddress);
			switch (errorId) {
				case QueryErrorKind.Syntax: throw new QueryError(QueryErrorKind.Syntax, { suffix: `${errorIndex}: '${suffix}'...` }, errorIndex, 0);
				case QueryErrorKind.NodeName: throw new QueryError(errorId, { word }, errorIndex, word.length);
				case QueryErrorKind.FieldName: throw new QueryError(errorId, { word }, errorIndex, word.length);
				case QueryErrorKind.CaptureName: throw new QueryError(errorId, { word }, errorIndex, word.length);
				case QueryErrorKind.PatternStructure: throw new QueryError(errorId, { suffix: `${errorIndex}: '${suffix}'...` }, errorIndex, 0);
			}
		}
		const stringCount = C._ts_query_string_count(address);
		const captureCount = C._ts_query_capture_count(address);
		const patternCount = C._ts_query_pattern_count(address);
		const captureNames = new Array(captureCount);
		const captureQuantifiers = new Array(patternCount);
		const stringValues = new Array(stringCount);
		for (let i2 = 0; i2 < captureCount; i2++) {
			const nameAddress = C._ts_query_capture_name_for_id(address, i2, TRANSFER_BUFFER);
			const nameLength = C.getValue(TRANSFER_BUFFER, "i32");
			captureNames[i2] = C.UTF8ToString(nameAddress, nameLength);
		}
		for (let i2 = 0; i2 < patternCount; i2++) {
			const captureQuantifiersArray = new Array(captureCount);
			for (let j = 0; j < captureCount; j++) {
				const quantifier = C._ts_query_capture_quantifier_for_id(address, i2, j);
				captureQuantifiersArray[j] = quantifier;
			}
			captureQuantifiers[i2] = captureQuantifiersArray;
		}
		for (let i2 = 0; i2 < stringCount; i2++) {
			const valueAddress = C._ts_query_string_value_for_id(address, i2, TRANSFER_BUFFER);
			const nameLength = C.getValue(TRANSFER_BUFFER, "i32");
			stringValues[i2] = C.UTF8ToString(valueAddress, nameLength);
		}
		const setProperties = new Array(patternCount);
		const assertedProperties = new Array(patternCount);
		const refutedProperties = new Array(patternCount);
		const predicates = new Array(patternCount);
		const textPredicates = new Array(patternCount);
		for (let i2 = 0; i2 < patternCount; i2++) {
			const predicatesAddress = C._ts_query_predicates_for_pattern(address, i2, TRANSFER_BUFFER);
			const stepCount = C.getValue(TRANSFER_BUFFER, "i32");
			predicates[i2] = [];
			textPredicates[i2] = [];
			const steps = new Array();
			let stepAddress = predicatesAddress;
			for (let j = 0; j < stepCount; j++) {
				const stepType = C.getValue(stepAddress, "i32");
				stepAddress += SIZE_OF_INT;
				const stepValueId = C.getValue(stepAddress, "i32");
				stepAddress += SIZE_OF_INT;
				parsePattern(i2, stepType, stepValueId, captureNames, stringValues, steps, textPredicates, predicates, setProperties, assertedProperties, refutedProperties);
			}
			Object.freeze(textPredicates[i2]);
			Object.freeze(predicates[i2]);
			Object.freeze(setProperties[i2]);
			Object.freeze(assertedProperties[i2]);
			Object.freeze(refutedProperties[i2]);
		}
		C._free(sourceAddress);
		this[0] = address;
		this.captureNames = captureNames;
		this.captureQuantifiers = captureQuantifiers;
		this.textPredicates = textPredicates;
		this.source = source;
		this.predicates = predicates;
		this.setProperties = setProperties;
		this.assertedProperties = assertedProperties;
		this.refutedProperties = refutedProperties;
		this.exceededMatchLimit = false;
		finalizer5?.register(this, address, this);
	}
	delete() {
		finalizer5?.unregister(this);
		C._ts_query_delete(this[0]);
		this[0] = 0;
	}
	matches(node, options = {}) {
		const startPosition = options.startPosition ?? ZERO_POINT;
		const endPosition = options.endPosition ?? ZERO_POINT;
		const startIndex = options.startIndex ?? 0;
		const endIndex = options.endIndex ?? 0;
		const startContainingPosition = options.startContainingPosition ?? ZERO_POINT;
		const endContainingPosition = options.endContainingPosition ?? ZERO_POINT;
		const startContainingIndex = options.startContainingIndex ?? 0;
		const endContainingIndex = options.endContainingIndex ?? 0;
		const matchLimit = options.matchLimit ?? 0xffffffff;
		const maxStartDepth = options.maxStartDepth ?? 0xffffffff;
		const progressCallback = options.progressCallback;
		if (typeof matchLimit !== "number") throw new Error("Arguments must be numbers");
		this.matchLimit = matchLimit;
		if (endIndex !== 0 && startIndex > endIndex) throw new Error("`startIndex` cannot be greater than `endIndex`");
		if (endPosition !== ZERO_POINT && (startPosition.row > endPosition.row || startPosition.row === endPosition.row && startPosition.column > endPosition.column)) throw new Error("`startPosition` cannot be greater than `endPosition`");
		if (endContainingIndex !== 0 && startContainingIndex > endContainingIndex) throw new Error("`startContainingIndex` cannot be greater than `endContainingIndex`");
		if (endContainingPosition !== ZERO_POINT && (startContainingPosition.row > endContainingPosition.row || startContainingPosition.row === endContainingPosition.row && startContainingPosition.column > endContainingPosition.column)) throw new Error("`startContainingPosition` cannot be greater than `endContainingPosition`");
		if (progressCallback) C.currentQueryProgressCallback = progressCallback;
		marshalNode(node);
		C._ts_query_matches_wasm(this[0], node.tree[0], startPosition.row, startPosition.column, endPosition.row, endPosition.column, startIndex, endIndex, startContainingPosition.row, startContainingPosition.column, endContainingPosition.row, endContainingPosition.column, startContainingIndex, endContainingIndex, matchLimit, maxStartDepth);
		const rawCount = C.getValue(TRANSFER_BUFFER, "i32");
		const startAddress = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		const didExceedMatchLimit = C.getValue(TRANSFER_BUFFER + 2 * SIZE_OF_INT, "i32");
		const result = new Array(rawCount);
		this.exceededMatchLimit = Boolean(didExceedMatchLimit);
		let filteredCount = 0;
		let address = startAddress;
		for (let i2 = 0; i2 < rawCount; i2++) {
			const patternIndex = C.getValue(address, "i32");
			address += SIZE_OF_INT;
			const captureCount = C.getValue(address, "i32");
			address += SIZE_OF_INT;
			const captures = new Array(captureCount);
			address = unmarshalCaptures(this, node.tree, address, patternIndex, captures);
			if (this.textPredicates[patternIndex].every((p) => p(captures))) {
				result[filteredCount] = {
					patternIndex,
					captures
				};
				const setProperties = this.setProperties[patternIndex];
				result[filteredCount].setProperties = setProperties;
				const assertedProperties = this.assertedProperties[patternIndex];
				result[filteredCount].assertedProperties = assertedProperties;
				const refutedProperties = this.refutedProperties[patternIndex];
				result[filteredCount].refutedProperties = refutedProperties;
				filteredCount++;
			}
		}
		result.length = filteredCount;
		C._free(startAddress);
		C.currentQueryProgressCallback = null;
		return result;
	}
	captures(node, options = {}) {
		const startPosition = options.startPosition ?? ZERO_POINT;
		const endPosition = options.endPosition ?? ZERO_POINT;
		const startIndex = options.startIndex ?? 0;
		const endIndex = options.endIndex ?? 0;
		const startContainingPosition = options.startContainingPosition ?? ZERO_POINT;
		const endContainingPosition = options.endContainingPosition ?? ZERO_POINT;
		const startContainingIndex = options.startContainingIndex ?? 0;
		const endContainingIndex = options.endContainingIndex ?? 0;
		const matchLimit = options.matchLimit ?? 0xffffffff;
		const maxStartDepth = options.maxStartDepth ?? 0xffffffff;
		const progressCallback = options.progressCallback;
		if (typeof matchLimit !== "number") throw new Error("Arguments must be numbers");
		this.matchLimit = matchLimit;
		if (endIndex !== 0 && startIndex > endIndex) throw new Error("`startIndex` cannot be greater than `endIndex`");
		if (endPosition !== ZERO_POINT && (startPosition.row > endPosition.row || startPosition.row === endPosition.row && startPosition.column > endPosition.column)) throw new Error("`startPosition` cannot be greater than `endPosition`");
		if (endContainingIndex !== 0 && startContainingIndex > endContainingIndex) throw new Error("`startContainingIndex` cannot be greater than `endContainingIndex`");
		if (endContainingPosition !== ZERO_POINT && (startContainingPosition.row > endContainingPosition.row || startContainingPosition.row === endContainingPosition.row && startContainingPosition.column > endContainingPosition.column)) throw new Error("`startContainingPosition` cannot be greater than `endContainingPosition`");
		if (progressCallback) C.currentQueryProgressCallback = progressCallback;
		marshalNode(node);
		C._ts_query_captures_wasm(this[0], node.tree[0], startPosition.row, startPosition.column, endPosition.row, endPosition.column, startIndex, endIndex, startContainingPosition.row, startContainingPosition.column, endContainingPosition.row, endContainingPosition.column, startContainingIndex, endContainingIndex, matchLimit, maxStartDepth);
		const count = C.getValue(TRANSFER_BUFFER, "i32");
		const startAddress = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		const didExceedMatchLimit = C.getValue(TRANSFER_BUFFER + 2 * SIZE_OF_INT, "i32");
		const result = new Array();
		this.exceededMatchLimit = Boolean(didExceedMatchLimit);
		const captures = new Array();
		let address = startAddress;
		for (let i2 = 0; i2 < count; i2++) {
			const patternIndex = C.getValue(address, "i32");
			address += SIZE_OF_INT;
			const captureCount = C.getValue(address, "i32");
			address += SIZE_OF_INT;
			const captureIndex = C.getValue(address, "i32");
			address += SIZE_OF_INT;
			captures.length = captureCount;
			address = unmarshalCaptures(this, node.tree, address, patternIndex, captures);
			if (this.textPredicates[patternIndex].every((p) => p(captures))) {
				const capture = captures[captureIndex];
				capture.setProperties = this.setProperties[patternIndex];
				capture.assertedProperties = this.assertedProperties[patternIndex];
				capture.refutedProperties = this.refutedProperties[patternIndex];
				result.push(capture);
			}
		}
		C._free(startAddress);
		C.currentQueryProgressCallback = null;
		return result;
	}
	predicatesForPattern(patternIndex) {
		return this.predicates[patternIndex];
	}
	disableCapture(captureName) {
		const captureNameLength = C.lengthBytesUTF8(captureName);
		const captureNameAddress = C._malloc(captureNameLength + 1);
		C.stringToUTF8(captureName, captureNameAddress, captureNameLength + 1);
		C._ts_query_disable_capture(this[0], captureNameAddress, captureNameLength);
		C._free(captureNameAddress);
	}
	disablePattern(patternIndex) {
		if (patternIndex >= this.predicates.length) throw new Error(`Pattern index is ${patternIndex} but the pattern count is ${this.predicates.length}`);
		C._ts_query_disable_pattern(this[0], patternIndex);
	}
	didExceedMatchLimit() {
		return this.exceededMatchLimit;
	}
	startIndexForPattern(patternIndex) {
		if (patternIndex >= this.predicates.length) throw new Error(`Pattern index is ${patternIndex} but the pattern count is ${this.predicates.length}`);
		const byteOffset = C._ts_query_start_byte_for_pattern(this[0], patternIndex);
		return indexForByteOffset(this.source, byteOffset);
	}
	endIndexForPattern(patternIndex) {
		if (patternIndex >= this.predicates.length) throw new Error(`Pattern index is ${patternIndex} but the pattern count is ${this.predicates.length}`);
		const byteOffset = C._ts_query_end_byte_for_pattern(this[0], patternIndex);
		return indexForByteOffset(this.source, byteOffset);
	}
	patternCount() {
		return C._ts_query_pattern_count(this[0]);
	}
	captureIndexForName(captureName) {
		return this.captureNames.indexOf(captureName);
	}
	isPatternRooted(patternIndex) {
		return C._ts_query_is_pattern_rooted(this[0], patternIndex) === 1;
	}
	isPatternNonLocal(patternIndex) {
		return C._ts_query_is_pattern_non_local(this[0], patternIndex) === 1;
	}
	isPatternGuaranteedAtStep(index) {
		const byteOffset = C.lengthBytesUTF8(this.source.slice(0, index));
		return C._ts_query_is_pattern_guaranteed_at_step(this[0], byteOffset) === 1;
	}
};
// build/r-parser.js
const runtime = "H4sIAAAAAAACA+y9e5Bm533Xec55r91vX96ZaY1amrF03leTMDK6jAvtSKVRxTpTlhSV7Di7pdpybbl21JppaaZ7NJfunrFMaTVjWwRBAnGCASVxEnHZlUkQq2WdXbPr3cyy3iAWhxgIYEhITAhgIIAJBoxxIj7f7+8576W7ZyRSFOEP2tac857znOf6e3733+/JVjafyzP++t1THz175tz6PUfy1ud/d/O2LP8L+S1P5VfyK08VV/RvfiV7qnHlSvo3HmdPNbnXj5au9e/sqYz/j55y0/GN3rSvvJCe9dOz0Z9eTt+olRf1b7cuw337xe21qtgLV/IXUm9e5EoZnja45i8Wv9DYs/8jK5tnTmyeW7mwefr81okLG6uXz6x+5D3dZ06d+MjGma3VrN1YPXd5/+pzmyc3zlzYWj13YmN188zvXj1xenXlQpZd5/MOn2+urq5nN+vrmRMrT5/f2DqxtpnN3KC9k2fPb65mmb64Y2tjdfXE5pmtrdWNExcvrW58lJLnn6XpzRMnV86efXrl5HqUfNdkyZ1lcpW5darMysbm6rhARwWWJwucPf/s+HVLrxdPnNjc4teJC+fPnKNI44qrnT9x4rnV587Tt6dXNlcbV9yfuRMntlaePrtaP+s89sEn76FYr67j7PmP8H39mOLx+PSZZ09PPKe4JjjV4uba0ViRX21evVroyS0nTpw5d+rMxurJrRPPXDp3cuvM+XPRen4hu63xo8WPFK1WOysanVarmbVanaKx2GhmjXa/kWV7ms1GURQ5L5p53soLbhrdTrPIG90sa2XZTN5o5llRdPc28nar2ZnrdBuNbB/15Hm7my3d1MyyZqvJX7Y/a3VazV6z0c1bRZ43Gt3ZnD+/46+X50XDPwv9zLMmvcj4/2zmBy3qmW/mzeUiW+B//mPvzRV6Sx/9p5t8hgHRNe7pRHzMfXzBc2/YlkrX/9BylrV7jdaM2mpm6hbjzLOZmfZ3zFzJq6zHP1/9dV++Epdfi8uvxuWVr/vyRlw++01fPsel85nBD+d7TpwAoJ8zwJw4uXV+YzP7E0X7OX6dP5kN23rMzbs7G6tx9983nwHUst81v7V5YmPl3LOrJ1ZPndnK/mst7snnLmR7l3lxlheXVni3+dHnnj5PvecvndvK/lhx89S7rZUt4NivfnT61crTZ05cXt3YBByyV4r+5KtzK8+tZp+aLv7MmdWz7D7X9H3F/qniq89vRUvZ75xuPXrm6v5NfmCXV8+c34jXt3U2tzbOaXAH2tydXT2XHd+trq2PXljNHnnXzp6pFld35lT2N/NbVOD8+fUV9sepE2CojRWmnZ5+JPvz+cHdX55aPbvKEP73fLD7e3DGaj3Oz8ZorlMo+1/zW6/Xgee3sv85P7T725OXNjZWz9GGx5r9ZC4AMDoJAPjBXMtk3DTq7g/ki+Nn0fphrU56oi7XM5V9MtfETbw5c+7k2UunVk8FlG1mD87xPjCppuoPuu74nZp7ontm8yObF1ZOrmbP6Hbl7LlLz2X71NEod/L8hY9mfyBXFxJKXhHCPFeDzsSbkysXti5t1OD5vflNozdAwJlzIFi/+P1esOlPJlf79+XDHe8vXlo5t3UGyNioS708UUuq/vLK2UujWn5vfvu4yxtM90nWedNv0wiy75koAhhAq57+KLtrssjv8QxHkdVzp3YWeMmQEQXOaC1icjbOn99aPZV9YuLzibfnwNjghZWz2cfzb9+tAMvLCm6tspIrAtHVC9mrhZBEWrszm6Y2aXayH9/lXd3BHysEAyZ1Xso/UizUvxMI/OGiw5Mz5wDIP1TsHQMUEGM0l/1goalOT1fPuXro5bP88vsfKJbG74PS+vn3F7eNn28DzSjxvS4x2vlCBpoGQQOciEr8/qLcrcTlM5tn1A2X+X2F0UNd5rnVrZVTK1sr8fLlYhpPXbqwuqFaUg9+7/S3m5eennj5PcaLnistKOt2KjX5ewrB6PY3Z7ZOnzj/zDPaiS71UrGnLqX9Hg8/4dn0w13n5OOFoNLvn6Wik6f1brrIx4zKY00vbWwGIoxXVw0Kk6+06vHuLcPq5LuAgHj7m0ayk28DQfrlb3i37Xy5dT7ef8socPL9s+d598yZjU0N4QwI3eX+XX7HbuXOrkwX+2Z+z9tV521+7tTq8/HFv83f806+uHAefk8Mkz/6Rv5tu30U9A/4ElJxwX+d37lbQfOx5y9tThf+V7uP8dTq5klQCNs6in3d2GdnnSsmGS7yL/PD2xczURTDW2yGNGW/vqOLU2WDcagL/4sbF57egl/Lf+fbFH7uzObmaPj/fMfwp4unWv+ZsfxksUDB0yv0T3Nt/8lSwsLTZX5tx0RGTRPQ8U+Mh7dXM1HgH++A37rTwY3Uvf5HZiZ2K3dq9QK734W+mt913UIjGJho/B/uGOTUjLnMP8j3USaWMjgnP/777o8fb2ObJnbTr+a/4zqFYpUniv69cX1+Si+gedsm4VcmG53eX6aPLvR3JxtVocm2pot+xcyXiz67sfLccyus4MQYfzkXShv3KdiIePdLuQiI303WP1Hi7+QiaRNf++kvjuvcMQe/MK4znu6YgL9tVBlf78AVf2v8Uvhh+uXfMKyOv4zGp4r89XERf79LkZ83OLvIBERNDPqvjaFlEp/8Ve+5ybkQxdqOmP7KeHknXm3Dt18aL2908PpFf857a7f6pvfxX87ffcMqp0v/7HgFa8Qhvtrvvmim1O8CXYze/KXtX0308/+f/mrizV8cvwFDJ27Tb940kzu9X/ziL4xhegLARq9/xlt+25xswjwEUneZ/29c9zRC/sJ4EKdXUHuYQ0iswf877qrerW5sMHN+8/9MVTfx4loubmJXXP7T0988v7WRuKr/e9yFYPiCvvjd/zWGTsP4jgKfn5AMnlvZOnm67vz/uVOYSG/+XC5ZWcLQfRaaYWQPdbh57vzl1eyP5SG5XDi9kj2r26fh59az/9GPT515Fsb2J3yPFmZ1I/uffH9BqpPsT/j+0gWYwuyP5zPcPx8f/JgbPHl6I1uV/CpB9kfzkGlXtrI/mW7pxo/n3a3zqebXfR+1/em8S3efPL2B3PVn8ltOTOjSQvfD2JARV7M/ld+882XoDT6TH9zxxjxhkIfstXw5aSJWLlw4C+8vrndjlU83sz9edIsv5zPvzbM7it5tfzT/I/kfzl/NP53/cP5D+Sv5e74//3Txw6iKfqj4tj9a/Ej+qfwP5b/rk8UfLP5A8X/kn8t/Kv/f8j+b/y/5G/lcns/+wM/1fqT4EhqeK8XDZX64eP+wqLLvaj5cFo/M53egHvlX2drhYrksqrf4a1x8bD7vUTKr3sovDhv64rsfnc90XRoWuvT9k/L52tFiqSzK7MEsW+zxqNE/o2v1xWyNosXhIhs2otayceAo6qCHRxU3pyt2O6niRqq44YrnctXc7J/pucJbaTejqt7PtoqO9KGM6e4sq/KLfJvpVV9VZcNUOHpBX9f5SH1+lJFnh4u5Af3WTZ8u5mv0h/ulYeuJ5pWqW7aqfIs+NelD84kD3DWq7gcODJtVY2vQKK6UhaavbNzRofI9ufvYuKOrH2jOXHNTIxhV3yqbPfWMHhwt5vQpNa2V+Z1Fdj9jiYL5I/NZg84xgfn6MKe8Zouu8oDSGkfzcHFoSONVNkANRv8K3qwP22WTCTjQ0PS2ozQ1D2de08A1MTun4TFN185paMU0dGMaujENLaahNTENrXc+Da1t09DabRpmPAeMem3ISjPEx+ez3h0zqqdQpYyqeXd2V3Utu8gUqcR3VrdQRndH6nKG2cNFdwhYe0RN+qkaq/KJeJANgCgBbgyOSdgSQOvJ4wdoOffgNKODnME1GBxgOTm4fDw4VcUguuOWWmXO4ICjsqE5Zso0ONoHJoF2QYQraY56nJadwfZ635bnV+7Iqv76sHlIC0sdc9FbdtVTrG9/7VDW+6FG3rkSC8Y/d2f9taEaq4fOQj0h8C4bd2UZLWujaaarfEAPquw7m4IQSgEy7IR5fZhXT33Qj/Pq/Af8cVEtxmcgh1+aXSuLNTZY2bg7y6mydfkyIPXIvOp778VBpyoGYBmGwmdfA2y9sHm19cR8g8/fmFurP2xeXqNTZRGfeyWogK/aWxvRyYJOtqvi0XmgYgAauDsrqqtXNocdjaN6LzWqGf+a+KxsC5eAtOYKwdDxx+dzd+b20dCNQBoahKoL7FO99wP0gWmhyuoK5VR188Gsr3V7HCRmVMIKVOCg8UO3WzY30uKw6vXb3i+gcb+i7cum6j+jiezP3eqZ4UF1zGiHJ7Hpcm/VfKGHUj/9NQQPkwsreCmzQlg7LW4zFrepxQVbMw6QBCMUSvyu+eJWxtrw+jbXBZGxvkW9vkW9vrnWV1+m9c29vuywnFrH61tofVmPQRHrm3t99R2vJtY3fZjWNx+vryrgKy2U+1mwaVr1+hb6Lta3PbW+/jXxWdkC7xRpfYt6fXOtb4x+oOdlc2p9G1pfkN6g0auuAEuxxtoYrNec2plc3jlBgZssG6lREbeeXmU97c6bvShZVV58hCnUpsz6p2/t9dZj114tmPBDnu2y8X4hpurqtaYQL0hBz9bp0VWhu6vF48P8QP++W8ucmoztWzzsL/idir2Vg6566hD7tL/Q83vt/S/nRUsE74rom8knMFEdPAsKqA6uC723E46/KLRcNbQSWrri3vyuyvuuN2hCOQrhU/WtKh7XaO7N+7HGjeoB1cP/782PD5vCoyKlRqqHiydV0aGyeRa8ya6uuiqr+3tz6tTXy+tQnUGHu77eBbrlxjSgbE9gfuNIcGfZEer/RxinJpCfOiDEXLW2hm1Gx8+g2fcNmBK2D79AkHcWc/c3INVMdnetP0sHoFz1q6X7G5rAZnreFNEMGtjhplOjYL8zAAkeoAnHRY/LYoyi1TpgcmitbPW9eT1WIX06eGVzTZ3MTQbpKhBXlWyob81CImI3Q5ghuc0agX8M4xY72tuxyb7UDG1UjYvzYITY/Jqwx4BdMOaaIZeL9hJ7mjUN2BDn1tMHwKRYJ12awjDCSP6Ii8k8H3nnMBCwwmIP29m7gFlhRUodWa9mP9iEoPSfrbLHQBm93pJ78H5oBaOt6Ibg/E8t5AuUCvBioo7ERN2naTuWayw8LOPykJgNQdxPf6tx8Vh+l34cH7bUOcEQ0HaobBmGBhqJFuWQOYr1wbyQF9sCWIS5mVf/Lx4YLDLQxXLWxLR5b94GwLg0BzA9AWQLMaNT/6ufpGs5G8u/xLyJv4QCMOxG1dGuAKjuzu7W9vA6uvNXiw36DrFmpstZoRKNTcyu8VNwLyZFQ1gckCU/upeFs2GkRer7Ltq9DK4VYDXL1tqgM9eK1t0LcTRXY6+mNvNok74yfJcDp2faswZ7A/iwdWDgO8gO0LU2mBGeYItSva7Lg5bwm+Fa3WIvdO8XZKtTbA0+ZBf5+dL9HhD979f9a/aAAb7zYFoxQDXhQdNuGtGgk1auX86sDWditJresrP2Ov2ZW6PL/F4uOwfWXj9efs9LbkqbZkb91KymGkoGeutWdful6leaF030yrJDO1e/0rhYzV0WR9p9YtDRhrk3P1z95lsNMX6NavZiBVEQZ9usfjVDXijBlGWXBgcM9nDxAKwJUyc8dXGeTQi4gGF/k0q7l43rDhcHYyIPDVomsg3qH86oBe0kzbW+0XzN0DdPZvRXwFJchIf8laannpbb1dNny5n1tbXq6w22eykITt/sVlz1rA1BiOwZjeo33mp8QKMCCmBNTDhmkJvUESay9QhwACgmxE5jMWANg3eaA6o9wtOzIKGYCS8i6wABByPzn9ecwQrsDxcPtUAE6sZDlH8ImaGr/57w3E0Ue6Au9sDasHO0eCB62FYP2Q+aHnrfU0/NmPf8T7mgzT1sQRaicx3Lcw/E/B3xjyPelCrCeJnx9YWik0sGgLVnoI2zUHNwGbW2E5zc5+/uK9s8mgP82uxL9WZAAXhZtpQ6JB6hwWyDRLTkZhl2bZ9SzeByJioXH3C94tqt1CtMMPkFDZhORmGvg8tHIf2+T+Xc37TnkWLGe/5aFnteE5lW3IJ441j+7rrM8qhIIuNBq03fe4+sDRZAjgg6swlBC582JUFpMN4L/aF3Y3MN0DxoiAPhAnNiJxNQu8BSddtZg7CBSFyChjavBdlaC3qPZPRwOa92JHKLGYIVqr6QVYfV+qEDYgaO5e/z05/JqndPPn1U9Oou9qNwahpbV2Mzk8IH/csqpLu0UalJ3RAkiBfR131DWvq6n5C0ed2y0HtIaa1m8HZBoK1rewzGMwQhYVZRoocHTfO2zEjZguj6Nb8eHoRk5BoyCKg5U30wbH5AC2kC629pmztzoFDCXu+XcMZ5USTVtBzugH3ueSsLMUegGr06bH6kptBHi5g9fhaW84U+/uRY2GT5qFxsSAFirX4w/1YPrPCaBGyR4VdM8I8Wn9IVKvUq1xHhE2/C02PZu4L7PSjGUtiY3pkhq/Jj+Sf95YPZ7Xp6Z9G832Ism3EuCTqHaUS4WU3p16u5sL4a0q9PI98d5V/zJabazDToz0LAFPoTrDFnwNcr0l/wEzoqqtY8ILKgewiZr8uBx6Esglyz6BqsGNg0Tj7VWqDwgMLqKr2QpTQJL2Oi4m63jpcvv2Yq1uH+MPeQMaje8Qdefm0IF3n8SLxeC+aOj9SSRiD+ly6/Dj7tiq5ZI9Mc0TW4WGlC0m7wmNh/QIDQpvFnjggtaKXyERF7lAY+bRUOU4aaCkycpCxVpZ2dCvSgmJ7pGF7vz9Vi5nZRMYD+xoIi4wFv11qA/yIlhhZAUmKSECUsqnqLiQVc6BjWkqiYBjkhKnoXSw/ASvf3JbUadd+9jnxlXuWXMya51/v7M8V+BDjJi0yRJB0LJPsFPkLSN0tnd8trUs0I79wi0FR74I9+b7h3bTBvoQ+yKwEQtC/N6WDJEsPAtLNvhrhmgoESM5Go7YBJzTYk5DgC0JVySXACenmy7Iof75gfF7AO9rnw8CaKSwdW3mQF46IlpwTjnSlC1EmEaNh4ZNBnwubESjHsfcLT+yQbavY1OeWSOOi8XLSOtjRuAa7FHuflQijJ0KBpO7k9gPPicI9IOetdtoQmzN1xtyy2V6xZg125sKZ+LN6ddYYN8aoUWeixzXvlfqAF2eHmR0H3jbK3NpidFBLKvfRwtpzXIu0BXqiQWfL1iK70R8xz40Nx17+/gR4udLaN7wbxP7wunE4BIxwXgHkxnr+/8QAFvpoB99WX/O8Da/1lCSzPU7P4l71CXTT+RICsu6FRhM7c9C5WzdcjvGMW97AcbNgmZB0+ut2QHnhO01XusXgkYRUWlmnrsk4zYxXAzFgFoBXcBwjsK/tJePe6z+nnGutEdfoYVqUlFGnhqA14cTHBQzLu8pRLk6dc5npM+GhxkesnFhcRYm2YlnaWBRhqfaWJ1IIeAJ+KCe4K0EYLvhyNd4azVNtmPRdCHBxDgJde5MEQMGsIGK23dNWsd9PNTa735Gov32C1D49W+8hotctYVt5KUoqlZjXTUkMd0lIj+1sZMV5p6NJ1Vtoj3m2lKRPLy6LC1rHmyDk9EUCzj6C9uQ0KGw+F/SDu+vdbv+JRFN3Eskjv7M7NHRC7rc9Rdd/gMyk3blivEGBoSXzhlS6ME51XLhXHt5aKfYHmjqwP58Fy1oAfjEsYZ8p5IdN7dLGGQGySUJdwB9AIgbJsY9MRSP/f6CIOr1UhbnbTY1a+C9TXXBJgQdUHJZpyXRaWNCsPced3OeyF1p9ttDWEkouaY9KQjUNa/061fHYgQGwDfohCk1r/7ljr70oltqkpIUS0/l1gmtEJkS3zqWpSJ/MHsyUq95i75az2g3/RYgnvpD3MJsm4zN+d3fNgdrPuWKFj2U1Ru3RZmpnBzSDyPdQ69ItlNpHmagH4AyToI2S1uDjYu0MHos8DYy/cC4sHMd0ris3Xc4O+Ll12PZcmewdOCvyyqOWnUHvXQi7AfPSNko3s43fVvWM2potNOceamLvVFBehCZuLLxaFroKs6rZN2fwxSs5VL8qSwBIyUja9cZlqtDIzhAyRSstcQTWRhymAXvIGBeBKtItmuAxnyo52kaQJGrUMkRqqmxlZyaYr6QJQ/si0HJFa3wxC+qWmy1ppjaELV/fWW52LKAuywSzjkBJD4+iK7b9FghgPYDz0bF/aX/vKW3ShSHdURNXkUUyfisHsRrE0nlmNZ7ac8XjUMY/mRs0ZTWlIrgeSPWC7il0YdqQMprPFcFY40HtTbD/zFaJJ1dQMzcGTxBYtF9RsbCwbg5fEaqp0c6veM9qJUvOaM+lrQ87y1mrnTjkrRQeXdR4NOyHLsalnUY+CGjsBL37EAI5mUrP1j2YaztzRTOJ696j4R20hERi14AXrl4sI58J6tv62y5tRWaj5fSUXmTm5dAf745smDTICo4zusANqkGpLwxJyAFjKGZBDR3owI4fWeHAJBRirRDUQQxv+jAJEqGYt9gHQQgwdoUcUY+U+dZItoY53yv2qwkWkqIFEMrXaqeXCYQQ5D+lTtnzanHkDAFU3WCr2sBbO3fPSwgbUSzScDdxHZ7eAHKkwZrF4Sqmp4aXVqXFfMYn7imncBxqLVXX1yHM253rgKAfZaoAL9TI/sXBWPILmYuHo9CJrpGpZKxRFQktDtbrA8g/2gWA6MoypKyUMgJQhC3dnB0FEzMryYK8uS2IJtLAsvzSMN5n7M8ZsSzzI2VUaEf24OxMOk0zJpxIj+VSzxqdmpZdZ4Zu8PaDnpRTOpvHLcQdlN7UqBYmSiQCG2mgMiy7CwqAAk3oeC3D0CExYDi11UAopqQw1y5orrx+AwZ1IRVHO39koRUl9txzaWu4gvFZDaJSqxaUXqznberoCi8VkaCm4W1oXvAs+oWxjjDz0tMuoPZR6W3q+Xtpk1GA0Jm8A0xqw8H6edEEIQiZD1LdUYgwJ2TSe7YkW1BCoWyBQhcplinVvWCyhr67QV7fcH+jL+FsYQXW8E3y8iJWpx/YW7Qz9fjkT8mw4tSAsiZ61dYOIE5uA+7nhXGwCkPaWl47Fm9gEYiW8CWwfuu4mUM3MKMBeVx+bQPPK+movqyY1ujfAHkQlba40lCAW2ZXSgHR7qxCWXno/1Aw7t+5/wmz6PcHAU8/kW/HtNiig6YXlELKFjwfD1tsrVIHiJQd71Jz5URH2MMncF8SMNZ83nY9VSIwtcGjjWgC82YJu1AcR16j1RdjWxiYzv4JpsLomtibNy1YGD6Oyad+a+VpGJxLwaLx10Oayg+WSUBqD2VMu0R4d3JOYomQbhRudSxwqKEE9ma+OiPv850Xeki2xtIRtM7slcuFU9B3WkrUkpHtyGrYC6YWNsXbeMO6w2cQ8PnfGBHD0YV1s2rpoi0oyPPJKSLDAQIgawtW5m1R3Z7Ec1XAHktlRjQ0YqkOuIBLEYsM3qeY9wjmW7S3wQ6bKBo/GZMoOOwj1ZQc4rn1zcMgI35xA5tfzzZmiYtJ/JOJVe18BBlKkY+iV1slM/2iBh2hENTrEHSb8KfnKFGbwpHuzRbLJtpT2IVkmUcuEIS14CnMayVCJVkhKtrBXojYQbyjzVSjO+Hq9dzTZKxNPi0NctbDW/06qWgAFhB20/7gVWT2Linb46P3YDDbLEELaYVRelnIXfF7dzjTS6abWobranpgi/RrNEaWr0uYUq4CkOZV9744eWlyr2pphI8eEJuxVHDDfZ7VcIzgAwXMh3Fq3rpuDQm/J06qc8rSiIlU2QVJaEkuEldzX62Il1Qxoo8avqw9Pq7rLwg1SMrfZkhA6Xyy/JgKkWo1jhVcOJzuniZLIOHcQJc8dJi1bMAV3tjFEi5oG2ZikYZSDgbYdV6ksANNwa+tp9897JkJRIfHeZjYhMe6SPd93TXaGIEH8j3cmYn3SjZdda3OiDzIBAoomhmiyPiltd1e8xILMXny3wGbxflaDi1JN1cuGXvInZ9dqbVlY15jn2liAenRk2xrZqARufPcT+i5AzX6LsYuQ/cXbcivdT3QWWDZDUwtkSPDsh4U72gqz1V+jqO+2/cka1qx+EVcAXFh+Ec1Ff8ZeXXGj/dIAmdOZ7+3COPfxloxnhZ79cGPqmcwU1yY/lFNLwCTIQ8aKWEazjLFHhv2AS+mIYJNBV+UMWEZ+DILLGcFlc+Qk15yEy+a0kxz0L8FlsIxyhBRcoiha5lPVpJU0m9IwXQvfT6AOfQMWWt2JkrjDrkmfwAZI1TOPvh59otzC6DvEV0BgChXir6qeY1lqwi+PToHueCgIUFsyBNhWNBoIVvTJoQww3LM3jRDdU3XDzjTAt1TLgDpyedoTsnxYWWo8aRNta0we20GovkBw9ZUwPAeHjwEK6AmwrFr9A3Qa4EseZOFnuBbgCIsSrp7+aXNCqJ2T7XTYkqqef4qNxF5xD2ZPPp9j8AQJiWzRFN4tx72bVOD92g1WDYpfCNKfNgK0RpMLdvaD3l+6v5gPZQ8Ed/YQiHzQDhI2F9Jdp/o72WP8e+djNspewSgbIzoLM87lYXt9cHPBOst5eCQzUPi70P6jNrYJO2pxKQUXO6HHkYqBNWc1a1HNbFwHwIQplBw3CZidMWDStNZxKzVswOwAmBcCYM8GWQxZEmkh9Uki3bFcDPb8sdz29bJnf1pLXtIT7KKD6VTD9YUOQe0Krjd971S/kK0vtBTX3hCpkldg3p+HcQMJL5ezVqsxU8JhqIwGpnCaKfBXTQTDrQzXPwnO/dslRBkgrrCEdnYwSlS/mH8QptUl2IFFiyY4tUfmF8uxpy30e75clNQF+RUPILomVtJOEOFHI3HSqlgIl4hosMuTNJQfE+xyKxT8fNAczony+x/mcE3zJ87Pn9ghRGumO4nfZXvincAI8QCzp7YhfIt8u1Sl/R2a6EYlAKgJhG9rieXY5t5bWdwdInLzqMYCWkL+g9DCSQtuANoaZK43FPnZjIYigQ6x34inbK8P5ZKG+Cvz4Ny4l9aXswvA4GLiPI17JFyVe2SHkrpzClTMRuBGtldUYmaB/A7tRgbmmataj883pAHm7oPzjeNXP/7yy6VVUa8f/0b+iZdfG8yM3hbHP7bLW/ax3+Z6+8o1ujn1uugd//hLL7+647lp3AwyQzmDK75FViEDK6Rr0DXKwN2CnSDiK1kyCRQ8fwj8a9HP+KZaOrvmn8YoCQd1juV4P7LCvITtba+7Ptm7Ifl4RMpqhW8Apn7pVqx/StBs4jMFzeCFETSj46qXirWGBoiN0AxjkminKWy/h5ned7zxPRh/Uccdbz15wOMMfKPPa1qSUFA/aInJ4g4oGvZFS5CSLAGPAGnguRqBktzeYFlMS0y6NE18FfMYIqtR4/u2iaxgIaulap31DDP2jnTWxmnvG1cfCithEQD6IVCI/U2kH8IGKs6/67WQujpHShbSk7qUOW8eBf1xd2/ePZZL/86rvVyo4CiriFB0LJ8LRLYkPyA5p6BtNMMhzGf7aBCHsIoy1Xc/Ng+EGdOiNOnfHLfwVKBEI7AHxUFjPZCrtaUWqpBvtb7aFXfW6BGmJaFHQcouCBD8KbnpyqMgAFXHDOHFYOvAOmb1bjj7qkVs0XUJrdV8KKqs7jfYlswHvMW9+YIjXkyQgWl7dQXlelhWHyEGd+logmBbZUcgm7SXzIOGeO+8P6RH/PuS/32ZaejfNpxxx0YzkhQKmgzM521B/i4w5cre97b0E5gS/QyYuh79VM3QzymYEv3cDlNLAVPi7wOmpPEEpkDwgqkgLYIp7u7NlwRTCLDydzwgwML/MAALhQyAZQ//esWnR2jWNY1wUqT6jzTCYF3fZoTaj+MRxq75Dx3hBD8wIgtpv8BGzJOThz+S9fBnTT6sBH5LxtLb9kCnuscewfW+ikrtA+Jddeej+NZtZyjGO0Y4eqEgX4+4jzHQemfXfWpU95hnnW4iVa83wTjMSb2RGJZ7Hp1owlZM8yy2blvN4Y7JYGolMxhdxnJXXW8YBRzVGyYBhNlofTzGL0XCL0V1N5fKMSruqFyabx6P4L3eqdVgXMg0Db0UEGP1OXWs9+/B5A0kPFmHS30ImdDCBfcfnoK4sYTxW4sa+/C4egQcIO5D4TSP+3044klNYNVixVPt+vkkYo68oOsZAGK6ASsN1nFq60wMxKK0scuHhzgOaSBi/+VXLnXQRGiUorUcGhUDuV5olGpGuksDibgvhUZNDMRxX7YiVxkLDB4OhNe+lY0wge3694Q/zzXzsBLpbrDCcErjFdaGGq+eO6VRJ4eutHxe0+3LhxRoHUwtIDra7Z3JuqzL1PJJB6NRMxtP6tNw0vC61aD29oBbEwXWQ4Ab0lJ/aLHSA2ysh2JrztKClS8MQbYKNYezpkMDrJeS5yaxG6gcD4QLdujHET0jSKCIzTimLQ5lM2Fp2qPgP5s5xPVK0RkCKCxv/XmzGNA+WVrMP9yA3VCZmMp6t4DrHRKHpJanzGW9qiMxCnn8p5DHOwjJbIMaK4/WzN7V+SCpbWUnZdPNGUs3Gm3haqO4XzaWHmlz+zfrm0TcjfYgKutVDmnvOLIuzX6oZGuyDhpNFXizJBfn0B3vwiR0FOA2qmk7jyDmKb3UI9XUFRnRfxBMuclpxkJWp3ZZy90/c/fB/deVWyMyqpnZnabNsK8jjnYhwEQu4shk2EPKORAM16SLgTbPjGjzzCSYzEzTZuw/iTar+t052gnarJolc5g2Q4xDmKhpM3eJNiOVjGizdR6izZjIxNZqVCHrhKSytG5dR8eu1KE5+bQd2HGJkwN7bdtqVHvXy7ZdoGXj0gUJQBtB8g1jl3xztSkBR+Ji/QKGRS8UFCLmOUFYda8Iq6oc6rspRpDNF+oILUUrGMFA+oE/EHKngXdSWROAS6xb+nNnDLiCOxCqh4eoY/5BWEfwkPwhQd3WULnANkDsScJj5011dYxXEsMqJ+lqUT4WrDsDCyYBujniBOzgb6sCkGjtVNkBQCWybxNKkziAIGITlLGc/UsE3HPWRVub1a06TwwW7EVn7UY9xYP1hYVRDkP95RPUcwfCxtMzeAjNVXgfJWQ93u+muewi+s7EIVq0Q7TQNFi0YAYW4GzsBiEcula2NWlSK7LZRALGDJzEEPmoRzSzdCViqZpJDRQMFVMy4qf4JSupQHEuBg4X5WV6iF6H+ILksrcSCO7dJsQI3rE7xd31y3uvUN6m42jDn6JxeAcfhkyfVgUSIUWTtPhzWpm0bgtRz3zoPKlssKgnz0tYOly8oKGH7VpKqZhDhZfIWUlqZpHAxXLhGPMInyCJxfo1ajYbVs7ItAZS9m9QgDj+so+GjxvX9FjZ27B9+4B0QZaowInR80WtlqL1Wd+E6q7mmjN9bBE91GTXE9El7yGiX/VcvUAFbX9smoD6Pfx70PNb/6KA+bCYQgWRcEIB5+e4mNWhhwitzwcCfoHYZ3kBvFArUr0yV9mpgYv1KUMR1yo5qeZaNYPmWqPr1+Na1XUqr7seoqDYVjXnTqTFCLw35uUxccobbczLEx5gLSfaxQDnJG5E19qPruM7lkPkbby4Ps4TF8g2adiNoYs9qhAvIHvkGNVdy1ApGHW/e31hf1MJSrf/oXeD9H9B8et2PE/2HPtV7sq3TXAY5tsmCPaEWiMhg9AcSayQLig0l4oG9X634kkCnd+gu+TNf2rNpZsG/yAFHf/Ey5+UZrCzu67MtH6m1oioM0knAsULrGCc1LabDl0Gs6E9SujiVv0wtZaNuF3NYs7pmQ7yfIRVTLEVz90eqVKM6nsVhgwRSwWujVGk3owtbmLqlCA3Y+G28wW76BAMx++zS9jY0i5BSEb2WhDSAC0IBZ9yPUFINTOZUzoECUIjPqXWGci+DF+iOB2F+Yz4Eu4SX0KAleQy8yUuJiUXVgiw4kg18p/r6OT4y+i4aHSYLNLouEujyydG52La2R4dWoPEej1MPfiEWI57aNC0t8Z8zJ5AxXThMTmsPIHrkJmSmB3e7q2uKs5sb7I8PSzHA1WCqGQPl+2V0Pb1K2FnEH3cfPgOuUqAFaqfJ8qSYG1DIkwRuUQG9qsSq6LA1R3qffzSwA9AZZY3i5HKD8QCqurYAZuLNe8Os+1olyX/GzWdDHDgF0Xraj8bmxJsydxMaUZ2qEzNFIiVEjs90pvP2pGjbPc+OVt7bmPM6zmfQXKmNGYLlxl5KaKOF/m1o0oLcyZedi1yI+Ckg6AnJyX87UhbEJZ0PDBx5OgpUOXubHZwU2groJlEuiLKzakSUJ5xpx3y9c++ZEIdzmCe7oyN8rDEySivHD0Xh/Ny4EFIHD0WHplTc7O6zI7s+0KRHfoYwXydiEoLx7NSE6KwRorskdO+sF8qQCwSBRRzNKNZo7S9ZW5CP62mu2GGgiKq3SU6rf7O0k/F7LiIeqcfFJC/gLyDVajKXOiQC+mH4hFUqNybakmBNR5z7fs1qnH8iE/uQKnHf46jqD4FyZoBs0K9dMtI68Q5o0esmNs+QNCOY2mMt7t+OT8uxxxs/5R1ju8AuWWI/S0iWlgl8FJwQEOw6wzRDI6eKyAXX7Ru325nCGIOe3Bgs7gLhTfb2Y9A9xSSAVHg5iG8Wkyh7Qmo3iY3wYfsH1Q2vwvmQZ+Kv/Ps1X51uk0iD3sDu5fdSeSv1QtfNhxHeTTcL9EAseNVPOMVKk5r+18TknGsaWqQK8jGmV8ctviqoUMWKUt0lsVsh+Sf9INgQ3694gxLlLFPSlsbRusvvKUpoF+KzNAGkPe33HGYsORq1pMUAAJ3cCk6FNcSbnfRX7srpEweMX313Hnq6lg3ddyaoVfz9zvWDvUiA2D+UsXhzL1Q4VKjxTG6p4Wx/3E9P7p+2p5atupExCi37n8KDVlmwSNwxG6zeNnYvypWCEXQeIV0ywoRUEQPk+9NRAjIoyLC24ZaATO3cqgJIx4BuBFFyU2KogxLt10HWacUkGsMpMB3LRUYV2GPmo5I3CExTOZhq5Q+HaHHMUUiveiTXpV/ZDi3XSo4NOLFMnv9eOeF49/AM//2TwwK9sKnv06GM+PGkMDvaA0dnekMMNnrLwyL4wpSWfyQFKUA1XvBmFtEDoOFc6aaGr5BDdURiX9XFvVbNSqQlT70fuPOvJfyoRgL7+JVkFVfz5FYxKL+ayVbc3KwSuG8vbXqG2BHbmT0AIcMs8tAdYOQQvdOWUsURMRX0sIOAQQwfHU4mU+ODCOG1IHoTOaLZeMjZLAw8TdrKD9vdHRH5BVHrC5MuxKOkRHJIcNUlrKe6MkcENuZ6CMes56EFGnKVG1BPwDa9Q22Q7Z18fT2PlmW2rVPDnqNXjkWYNQrIc7UHVl6Rf+UV8cdchdD+QBo1T1roQLtVs9fXKNFBWrLydxOd+ilcfy4DJOU0AxOH1RDJcmc0MUXMBy9lYgmJTWL4Fd1R4Y4T1LdkjkjxV4r/Q2zM3ruWALnGjkNU8HiHC7eKISdm/SLAcg7ss4aFdrf2BnkAzE5FxWKkuLxNMwnyDPEV3KS4gY65jxdjjtT9KTx9dywJduq0ofwGR0mjtbR1BJdnG0EHyWJ7pLpUoo6yYd94u3MPGmzsoJL7K3oDcnMwEggOztFRnKz8D7MUDni1AKQVT99xeoyQBXAfJ7QnzQNFoPkSng75BUIJ54m/O6/XZzp5WeH2bq2ttxFt9ar71iD6Qd4NDnaE6mSsKx7+oR5OxXBMKCEdUp2q9sfO4BQW09jPWOAxQeF6xVujHOruDf9ciIV5sPx6YoFZOTvukzeCGpnZI8SUQfPqghJi8qlE7lp4TcCmQnAuwAzLecAeJtQZKav7mauhXY/7VyWMvpMrCPI9nGlQdNixkoyxwdGE8vC5KZ7S73kbhyJ70ZzKSO2hlXH0jvaPhbcW3F6wQFVB+Kr3sIL7phkL3jhBWfagEGmIRbcasCJBTenlBYcNK4Fh30d7f7IIuXQcm2vyJUlaK36kQaJvSp9db1Nixob1tu5TjJX722iCCKUJz5JvJVxa6Abj0u2Ju84b0NpvSd7hLUlKEF0JaK55WbIRqU/7Gdl8xl3aoRZ6tqcWKVT3QsxLa4Ii38zKk4JqxQteYeS38XzcIvIjl+RX2N2/OqrV/lzsoXokt5/Xuvdq8igc+Fi9eWf+Os/0doUkbha4nZtBXaZrQ+7gJIkYlkn6rF8rmEvB+7eaND9ULl/YF47feZxPCxGG2SI0/Xnnf5EaLimJxq0v6+uNfDFTo7M1CGfc9URDoj4IYU/ovaJxJD+AIvVFaL12TCCbY3U4ohcvVGcK5IdBEmoNITYvSehkDk4+l9vBqXIeKMBjHNlHGJEtPLSW30QNg8a//i8aDmNsVYyVrFlqHy9ZCb01CQ8KM+adMLFQNKb+iX3CNhdj4ItCfc26iTwKP/+dScrWiddYH8QXwAzgmcVp6e2idmtNqFwWtH8AQmftzJoIP6RfwWdfK+MI3Epiw/ERZu5A3Hh53Q9b4BNgeOjuuHnZ5nFAEgefbYxuWZan8jlUa9PjDn8dcGbjNtPYmVinPWnbEshIfpzICWpQD8g4AVbwDa4mMNzvyijLxvmC7pS6Jq2JMoEwpjY1DFtFDvUGGFb1NdKcikR3nkojkSmy/vs0w8UlGIxvQfSqBvVYZHj55mVqgMVB0pSFgVYtEigpRiU2HJaiQqHdBPu1D7+wQfFhNNBvN3U3OMx8jmlerLxOdwCabWoW4XOgITdoGPOcSSORB5MvzKjqWHxEAmbOGFk3XAx2bB9+VoYuXyZnmVlFh3NbkBRm/cv8bUQnj3/Ys1STIDWKgyv7El1X76Coy8ieCXWWMyehhogrqCe5Bc8EA+kCU7LmCYYdiZN8Ax+ufUER7KuZTYzQUJpgslpksZZL7DGaZPh75ACugNbdK9opLBUf02e0xW5fPWbmJY3G2L3fXuNW6X0C7AxiwMYGekBVqq+y6q8KRPucsIwlUOmhE3rPHeOVtJApQ6w0AC7B//pBKqsoIIb3HG6HqkilN9kghMWtfoGMoJYOb12mL0YOSVEJMTCjJzlATNyEdpiRs6ENtTNThnSRRqRxhluRDCg6F4tQgE3QnDGLtyIOx6h7nbBqbukEULqAfo3FAEX4Qbas/Al4oBnkoSEvOyhuf03BNkCVId6wMTQjJkYuCMxMRY14R2sCBsxiqRNkRrxXZcdvAJXos2gjGJGsf0haR9TwpxkhFuG1Jimg30rB/ebGfRMyPfeE+JRybcgU+FqWd4ULEdipJnaiBKa3AtzQaDMif6WaKt31khIimwG9ncJLM/eCh+YBOYSQ+samAl2tB86Ho+Zt6V2EpcCYLUIOEIFqOZsNXQ8UmI5Jr5ZmvhGLLy98uMbwUz6xmRrFDTlZQbyLkbeabpLgLiekgLWIpBhVw8855SZIg8Zoo7gNiSwSM0Qcc9qNDWw7Ox4rIeQSl3TVKmAN7J3O8BFvJ0i1iIQS3kpe7EblSMOPA1vV2f7FlMs3s6/+UDQY9fwMJIp0EpO/hNTq5oVgSR4hx8Eij1pZjIF0k7LYwGRkWlYTYZlfxVpzFQUfbRiHlW17ogBhAd1Cl/Hz7rnYq88Ort6CopjgE445xcpvxUvZNxQrkghPy2HtAACnMAqNianXdfGNOEA7mmMIkw4iVEiuzhbl0BJMEprlBK2tR2jaKzOc+qtZsAa76rALKqlxixtMIsSLO7ELLZQ8tHBsjGFWbR/NNOZMQtRaYIpq17onnT7KTdCiK0pNTXLAK+eMEsbzMIeNGYhW5Iwi5XjYBbDhKR2Y5a2MEsuzOK8xyomTCPMYr5fTIeETa2JvXKYepibGK+lXeGxgE4/NWPOxgmnRX+SZghRBAdnIQGDhiIZxhBm8fygnKiUDtQQVghsUIl5aC3pFxhW6AhYzwRgELoEYEjqCcB8B4AlEVp2THBSSFcJZoUmNVe1dGQVm+GyfmFlzKIpQ0gxcERjEWVKG2JdU42luAvSUKMN8KmD8JQffwL8xE7W4CejjNSbUmeI8wL8UM9GljvyUW3TTGgrwNaIJpu7Ac3HJaEFwE+V1+CXAX4gX8AvD/DTMhv8YLY9vQfLZgI/ZejC9PH1b8CnODBT26gkFS6JIEdd15ZKzJRzWbt9Q10G1KG3NNS1AuosZ4NRADqIUQI6ef1RAKBTiwCdtRljchbahUi36pTpQgT1YDX0CYLmpxBDZ2MNoEtZ1mNCRGUNdMaXsrlPAp3ShSa0JlkF4LVZcwroZrfhNISmBHJYYBPI+W4C5MyOhWplJ8iFBuZGICeeZQrkYGe3g5xEj3jNXcBTDXKtBHITurD27rqwsSastOCoWd+pC9NSWxdm7mxCF6ZZH9FSj0KDiWnH3cAgJq03ZqhW72pOCkWfVoGMzF//ySS7WUMShyOIihyfvYqedfbF/+G16siGTdFWuv54/t9K/guVyPHsv7EK1tqL9Kk0WLPnwJGzZ9fTl41q5gmF7fmjvPe9TU7LAB6uOkVzpGpkZMm3IhLBO3RUz8mxEqK0dmQkAYxkeAqKru/tl6n5wPanBlP8c/hf6rMQO0PJ36heIDehjdfXMrlESen5MEuH2ixqGcXrSgES2EQrEAqPOm9jHNYRyXkjSl5xvQq+T7wXMO2EoM5y4WS0tnsg38UdcsHhuLvraEGaJt3BjSm7qRIHSMrz3QORLlU6eNl9czKjeWwPw66XLbhAq8Wa+AJN9T5luCZ1jCiZ7ZqR2bRpGThN4tQv3tnZddts+o6ES5pD7ooHM6V34I48fkYYk+3U/ZER4Ppr4mhJCWa9f9Es2mEV7dN2LZI5aNPsrIOYDw3xRROKE6MYOwCRiIBmCt1JqKhS4iixgpwLtR+31p2b7wCLGjx0MwW5+gAMZ5jAs02JYywFsIQ16k9ZSUW0U3K3ZBbpDTm/QAzKdLFRDjgXG+eAcwSraf0hK37EFQjj27GuuUE+cNcX6Q4jY4ndUiLseSIr69hS9oATKTp+WEyw7GWE/m7rEUFg4sdsQrbFYUnK3sjlh8WxE7qcObmLRLJNJ5yBGVXqvx0fMzFJFbkcrgHOCgNLa4Eee7coo5bJ3g/B7Ddet9ib8ncK3Y4T56JvshbKXraSLh35uT51pkoayMwooyiCdZ1RFK+tOpNoQotKPeS0jZ4iWeSYFmUAErJ+3YntsgOMInVHXFTvz6ckFhiAOFZAqCcpDJztXbkFAj1E5jTzaAGQYnANhhA2MbmK4oxzc+oM+mjNIoM+zP4o4r6VElkI29evnJyCV+k5DYSlYHsGfefVkUIv+WpFbriJsDy1Hhn0230SuLADR+mouCOzgDOmpzxzvnPC8ukU+8bB45S60jeRbK/GyBOJ9iWgONP+P20UnPqM7S7inENJFrkAQCKRMhO0v65ATLluzPpOUlk6vkBMdNJekgI9CVtO4OGs65Mn0jRIyqNtg7C0taGsClsbWPl9WA+zZlcV2bWUpClZcZwLK+hRpO2aTHszUbOAEvjmdZMaEfcNVY4kC2KFi1CIQYL3yIwaKYUFILYI4EfGFrEyibNa5AumWcDFYyqnp4FffEZk/LKjYJNsSmn/R5XoeIGfWmUVGtS2Q23r1Eh2Zy/b+KfV3kSqcBxVX+tY1F7s+2ZkXDUarFFNnUZnPdz9ldLMhgovX5IfPGLxtsoD0+v9raaPgwrflcK+K7LqzgT/JGfk2dgibEK66VUr8ziFR5D7stNnv+JzAnjyymykwAFfVC/PAGnorHAdiHzLcrnXzVX5ZfHtN6wcL+NYpniE96O8b+QWqZKH4qkTIbyvTh9yKoDDuXhzp0EA8RC7nNK5WV8jFUpb49dImbnTcrd0fRp+GQ3ic+5cugTVS5lpjYIj28EwVpy78e+Mrpy1B2M4g9U0TjN62jk21AumOR3fATz7SA8h3qihbpwPGIzrixN2XMArSFi9geOlmf4xHn8F8dt9/IpccMCFycmhnle8vCOE4avxPqu+OlOnH6rLBHayVi2lkwRrO+2kteb1h59NHwrd+MN6xT4rl2mtx8+kFfukr8fyL9QF0vVP6/nnifcI9iqcAP7iGBuTUqjOVhD5WzzpbGJrhtIUKDZlS7ojpTJ2Vgb4Clw1xqaWJxdwRySXSFkoQzOYk4yXpLVJST1SDekgqRR28yHn8aCQ6F34owA1YrAotqdJy05mEBgsDgoR9nRGh8joQZ1ndffdQSjfz2Y0k3LIM+2TaqSipfWvIbsVe9qQ7Fhzj1fKIwyOI0AQAAM1PiBgRx8EYdG2hyKLoJHyf2d/Crkbibbb1yd7vcxff3HY4KyyOAwFkxis4K2ViG9DNBZ3I7ZCKHfQOAhPm2P2eW8s8n1Qlaz3Txp5VzJDMRGOAdGSDaZmI9KdMvEErwDqCq9/mNMgMHfZ30AP8OSLmHUdZkAumAz7fHgthQMN62Ddq5hLNt29eWFfNWU0sbdzOACKKqCUFf43o5L8+Jy8UX7S9ngBv4c7+axjGMJN5bC0RnHWjjCrT9mJVC6+cxkOGAh3eJEQp16yTi/yvcUTS6bSqSIktk2k6inU2SpJ2n3b8eP6B62wh6HGYSk9FPZwlfgpOIeMzOBrUhqNBu3C9vCS3GlsAwShGLPdNM2FE3PeYNDOxEIzkYQl0o7cjCYk8j6JaCrzk9xJHu39TM5WjbSTkZlHIqloTFIv2LcIgTZltw832lArB/sSBMnAYbc86fvMRn9l0g1Wv0Z+sJ5eUyTLwK67NhyJmEn9V/icJrcBRamD1K2SMOnTBpSuKu353s82GMc41s9pphzhB1BZmaXsXFpi+QuMovvEZmM2V0YXqxfqRE11dB+I5ruS3cip7e0OHvJOpL9Bm23CQa6xDyglpsh6chKWxUVOwimi7x0G8wWJFtvrHFW2F6gpvpLVtWWP86TRb5nwR99YTpdCJTuWu0cWXtgRIfM0JSkckVkaeThPn+MooUpWwjFP4ojcd3bG3/gcxwhHlIez1i5pNiMc0VqPUQJQ4J/8EOvBFBtcPzsLblIO+ojIGY4Cs5XloI7P0nYRI2LQTuEFUr3UbuwWnhRUFdGeL/mwt4lUv/+MpDKdTKmj7FUsg5sFWcp+Hz4bUxMi8VgTkvKM2dsp5uJ6KcbSeYfflwK70mwo9eHLSc1NzJeXdVaHdioI8LerA/PqALjit60DypXis2SqI069E6jHVg50DdhRUtTs94kijdptTbbb2hEUO2qXvRg5dLFam1fkU8f04tTrnWLGXz5BfqhDFbW5neKc3V6n1bFsoKOlirQJYwDBK0vm0bisyExpNgtlI7MRaxbcrg+rIQFvPhQNYAy9DkSMbhm30NWW8HsaKBMbSq5xmErgfH1be5p7ULt9bVk8Tj+6TpSL8C7bbzRNaFojiKpFpGSk6QObwDXV4VNhdXKotQ6/ghvSMtgDXfJaPU8WGuSk2EjzBAxMzJPskFzUe58EQ8C2fFWv3y9c3WP56FfKf1z3a7R82IL/4/SLaLa2wwd/2/aC8HTsAMO+Zsjfg/csxU4FEevwMUXvz0lP0PvldrF4pdAJvzAyB2uOzmofpV6FoqZzD5VgNqXSF88lUXaxTkgpQTLOSFyyKLPH5xSayCgYNEI/HQJaR8f2gjkKr3xXHYfUSR51jtZ0pI+PK7DxJezRZFaWJcxWOaUh1iEF4dROK+UecbIRz8XZMXGWQSMOkXHajT2vra29/pIiKHTElt2znBlNKmDzuk5su2A/b3lWOyuHqM86wReQ8aRUINbZjlfjFOr1EQOT6goJ38SMRo2N4LB0QBX022Y8cw/4d0sTHJklWQ8fK1e2OQ1CQ+XakS8Ng40TkYKHjUQEw+kjdgVhOkZ5nCj5YGQPjNDC6zEQUpHFaZHjXLvKHuhzI2slgdbWei5pkVB7S8WdDqTbE5mUQxWWSPN2COLbONdKnB79moYne6JxMzp0K2lateq4mSJb8822MzPTQdI7DszUXhM/SwkZs2et1dYpAaS8tUUhaSkZiR8wwUKyATfkqWodX/zEcO9rwA5nEQlq9pR7Xwgv808Ybpzt3a7vpK/WFiPLNSG0jmQFGy6KzfaWcN4VpfD7TcLixrlyg9lEk+CuPBVIOR0THvoEdkKwyi+JryQeSqkme9VvaKHLdeIfH1fv+j2ThA87uZJq2tOYIDijeqQBmKjnz/Sq71ca+XE90gzsUlU65/nJ6ObW6CTrTGQpRN0RpnNs2mkpNVgS+8LWShKJtGt6YvlcJ7TqXCKL4np4N5qbdFS441q9Li8kLKvT0iSr+CESS5RCV5AO1kCGStYYzn2TWOQDI8MvAOT24VHq3D9bcJpznIj+VgeR1Q5rV/FW5CjlexHE01HpbOZz8ovHWjWORLXy90sPRgJgmW3ZjEJcfyPjCDduzla9y1X7grOMkT/l53Q+iQukrGtY3S5Z7xkHIdkNRakPmOnNdUUHAChxdFRKT0kgF0YXVura/YqJ5eQDgB9GxvIhUUYi/e1wYNEQeGLfhNBrjhupm1CNl6KdStbF/EBqU2II/p4659LumXAEHBUzTNrO3k/OhZiftAGk7dDwrbCyMzlesnK3t368tlD4iATb/VxKn4S3HOg6HRRlB70JL3Kr4pBYQ+dtHX7y1fH5iCBxndGqo6cd1/KiDS3hpqMzPu2Vo6IT7vVji2jXMUQ3dq+3bsHu9fLGjiPRwttaKrP4Pe1eL2d1B87I3QhZe+RpbsFWKsba5aU2AMOExolpI3OtbeZOJwVvNu3aYzPXQWofO17YBu5v5YWhAN6YDzn35FOG8LFzj3Z+OPfohIh0lK2cIaYM4Z4m59TeZgj3CxnFag8TchqaxmrcTrcxTusS50COvPDk9eUQEoqG35fZNsjLdr+vSHGxRN6EUDYipdl124E6dWUckj9VnTrlXMBR3a4uYUy1YJQi0opMw1WwBnZmGTsO7gZc04sVkdoBbfbtdz3T0BaQEdAm3/2ISNSEyrvitwZtwMduIDX2frOj7C5QRNPTUBST+PZQFEGV7wCKUnzEDiiKOdgVinZ0X8kQICyTW8iHwk+55hT235l0ztF62flq0jnHib12c85JZ2AnVULyuIym8M2Rru3tfXMcX8kwtruGdeR871nm/D3pKs3dotMJOxhDr13XnKO1dnrWIlSYUsMXVH46Oo5QfjqcqC8/HYt5I7/TOojGjjpF+J2K6QsH0R1+p/IOU+06eL/yJDSGozlR5rSwe2teKMaA5VmvSHP5UocTUZonL5RYuil/SSj/Olo2lJF4KJe93q+Tu8X65hQbU8JuOcjPGaSw6tp5oPKRwn5p5Z38CBTKHa+Vi6cuqOTHUUJoGsKUnhNgEcrobB3kK7ZYthMR6499/KXuWenRTbClVX3B73WedwS4NOPr5Grri+awm14XmBbrgreMCsphziDsizzu0omL/dFnS6O75dHdwboqH3/LwbJyv4fnUr3568c/JmebF+1kJY8JKXk5KxQbmC/2S5KtwBeR1TLcJWRwq25Pp9b3/loOU5OMg1oOZJUI9sNKEsfy1jmtfYR3iiOTKkunvggBiS2XKnPKjYFYbJmDp7wZIlhXU51OxpBAbBY+seO17S9UmuLIiaU+VOaJI9eJt8GUS0vj3grFqYtJIeJjzbLHev+uEO5MFgWHp0bgUNLbxambelQL1VpsuZhMC9Vvn8Xf3lOem2jHMasB+WJSbQdPytNabxPdCUO/1Y1hpUjBxpGryemGRyaoWrFsdzGlpF9okWu4kZFPgAZDcyXgjWzCkRdYFoU6L3AKi0lF8jp18HQRz2gqktU5RKaL2JUkEJj2UQQl19mDWOBIddD7qf+qOIAeAEHlSwCRzs20ddE5/ZM/gB1MdCTL4F0hKN8SJ6AjDjsp1VKQxXnbqnVUYZdg/fmUIHh/xGsPlBVS1CmOw1F4t4hROjT+Zh2LPLhZhGi/SUhoCYzfDW1xfLOK7qfS4E4/j+1TWBRj5ODW8ubyFo5gIcX20mOD5SSvUzYrD0RuJNTGQw5fs3yuyKtbnFZKXAJCujpK3uEAupfkXOEIZ7m1kaksDpywUkJZ02ulBDVYCW0zQL829uaIjjPrRG9zYPha+S5S3+nc5/5ZsosiAyftB8OCg09OuxoeR4OObOriOKhxb+Jb7vIhivRD6S/GRiMZv3ROkVO0xEnkOuAN9wNbwmQ4WrTFbDFZzHRggy1m+wwEE2azlJDZMqzNZsotYrFWVNrWI7rAIc4a9d7Y3lGJbh09no4j9+zJYMfREOT4xAFOPurVlxUWjO4f5aZETyhmebB/i+j5L6Iti+MtblJOdjtz8PjLOWdxyh1h0eH7X5KIzC3W5zfDIZbz+Q4XP4++L+U60M83SdKg6xd96pWrkgd0fd4OurNbafzlXK4GadVShikFwnfHPjUtGpdnDGeoWTO4qKOgGEGtHCRJjLeIPmDytEUMVByPYB2uc1AefIfdeiO69cYu3bIj7RdR3v0HdS85kPmsBk9uZGfSozh+x0nmrfQKCY7F8/aSqE+TD2avaM20SErxXxBIzM9XOBw7jzX7LOQeh3/dRhQ1/lb9b4+zPzgmDrDSZHCKWKbsgSIh5GTA/wXxK5ljCULfN0rYjTxqyG04jyVwOOfyUr7ZJ+y216wtisgiVZ3yHOgWTabMnx4w7r46zIg4H5EIkVnkF0gE/HhK6I1ZCmYsPIvHJ85NGQRSPvO18jb7WaUNMLb2OZdnI/xzXp2hun3VFx0XpdoVnzZxKJDqkkt34xrzqevn0vVVzS9L+xldl4/lV9PzN9PVewb/iU+l31oPXb8mro/EDMfyl1KJb2ljoAp5Wb9hPr4qD6F9Nkvi8pEYI5wf3yzuFw+r22vcirPh9nPc2sx2J03KPdKfvQzwHtLtvTRzjLPbffspbt8dt1e5vSvKfqY4mn9H1PBqcX9+NG5f4faeKPstUvwcj6dfy+9HZeSBf0HdhgG4pqv6lN/f+IwG9xkQRat/U9o20d98cFvaPtaBwtUcLr6Ue669ou/AxINp5ijf1PEOAYFO8Sr3aH2aUr6x7CKV6tub7pvaNbx9MTaWty8EY7R9OTtc2/fVye1rRFoujHdss3qTgfX6mxErpKEEqTEIxWDDJwtQFzylQSaYmjgBwue4KzRG45GFRR1NYFaDzw3BDZgQsEyCWQ1+U2DmZFcCwIq8UQIzlfxmAjfAz97uI3j5LYDZS2MwE2wlMBNsJTAT6LxTMPvmrmD2awnM2BUGs68CZuSPAZklMHPCxLucMPGuusjwNs+MMTzP+EU2liA2EJ3qk7m4w739/cll8U0dczZ1UEKsRfpmsBBR7FR3DUeqf0/bucVaep53fR9mH9c+zsHeM9ue+fbK2Jlx7GRUrMTEpvK2nMSpkzYgXwQpFb6oRDSTSrYTjC8CNioXBaLKrYqUiyKCROWoStpcgFSkXLhVWwUUIBcRCjQqESqVOFyAiqBAK/j9/s/7fetbe/a2p4Va8qxvr/Ud3+95n/c5/J//U4Xf3yRt1iPvrra1xJwHRoNryYXw05U3eSNn1wIxsJYuU+jGoV2T6v4fznLqZA7OywJmE9PjheOfW8SI7a6+RZg6XJ08O5WpadIW7r+viGbabIkZYV6bqj0YzirGz76houFPSX54cWw19Hu2vsyzp/1//voKUp1e+vkLsxDZhA2m2pIk3C8Fp7xRcj+Rwfh3cBKi6e2zywT7skXU/Bntb/YGCqysHNQvwGNb7ZT4gDVSlIJGchGQhlK3UZJuaZHRk7QCbVyNQ46vfOH42l/hajb952avDsjiXbYbsniDTRrCI9FXe4QxZHnmcIKb2Ew/XIrcvq5BpQTwN8H/SjEBLJYQWdbRooqvBU/cDhtPpNsaS8pWT7DDRiPYyQhlEWdHiP4UKltu2/vWXf29eoRA8sTliz6HFpyBegwE0W+78rEo0b/89lG05/cl2FBC3Sud+b6fiphLOpLIGSX0LSXxYpltX9oMrWI6YZ/rMNxIMWLsFffkOJXwB8ydNKNu6YMXg25JHiHJcpMIdcLyRz1j36WrOnRBhltUjt8vSsciMf0SCNJtvEQOgLKcnlz5zq5aeleSXbw9+6rvvNWgkKVKYTB40OO5yf+EzVI7X1RQDh2pw7gO6RMhNWk7NNVQth5JcbkPerQSgEj8n70y/B+IFZWnbeB+nk5n5JxdWF+Sjc2h+edpUw6+bxiaxhnh0GCQZGhWClrvCVKDLlY5bf1qVJbbqCzHzhiPg3sF9TIbBw132Oz6hmMMxN7evu1TTFv2tniNbQy+/MFAre49OD9I/c62m2aoCHlkVFp7lkQPdF0MbZ3mvMQXaFU6kYjRKHFNrvVV64RvLix8aCFZ9OUbC3QaNsGdEZeQ7513qzEsQSSkxkj257eFwjuOIn73PY+iCere6awJtHa8Jnhv5g3Hth+60/cIZqvu9zbjuefQ3rYOy9sbjan6jHOAOm7noJU8J0Fx3Y/3aDG7EeV+xInTkRXW5eVzBaUVM0eFqF/m94Zc4orLJxNXlG45ppPigI6c29Pugrxbu4uu3QRm86tFDIyZsl8ki3U3O1GfsYvlBoS4N6hQDSx22o//Wkkvth/1n1smGe/2XwtIUKDPOKPWwadPebmxODFL04O4seRt593Yyd0e7MHgwXqegEWH5KxPxI3c8J80YEuTlhnwU+dNweDnOeAnmeJWj9SjAlVIlfPnPHGaMoQaDphQLi9H1xgG/JY2XVYbBiCBlAAqAzSwYCnOw+B8UMDQQsbtd+qYGjwv7ya49esMt13SxbnDc96sUhuWtv6+mMnxlugXMPOW3IQPVmxCsIoxVCd9VRgPOeAX2OdW2cw3l54ta9LNp8qgdPNxLSQXPLK70hQa4Bz4lg0+5PtSOJ6t501OAfMtkRVlCT5em9qHT9WmVuOz8ekqkFpW3vKLSOUPnBvPLBxdS7aiBhYJfaXGtpE2xpJLmvPr06vdtVb0wztZJyS205LbJ3R4qaCmGkMpYufKRi1aV3q9JH7MhImzelfXyp5XNO2LEynDzEyNgW0BU9QbMlLXDUyUT/Easm78Guikc8ffGa0bZy6pw5pxxkp6Ys04e+1U29HHur0046uK8LV0/c1AcN3j7y6MakvuyZXVMe19EV+ivsTY1+h9j97X0E5ujmtzbfUJm/Mb1+i/JHIf6dC9uD4TFErmevFB7fVCZSlLc36JnOkcvI0ZG6n7AJd/cvGHalPfNgJY7sVH6wy6Fz9cm7oXH6x9dVB+pN0D7oUdHHnm72shWdz1QeNVEdbv4WHYJvJb1mfvXcqbIiLZMMRxKLKXuuJXPYbP4MFhUcJgX9i7r7v2VvW27PF7Cac5RENUZhRJG0VlyBpphCY+o+JR+/J2t8r58DSVczJaaitZls2KxqAHjbTZyaSFp+xjMnJxCwv19J2Zg+u+ZXFuVytDjzjpB+UniFyrrqS18ExkK/cltqGxIjYrjEh2GhCsYcOcvkcr4DU3SsBJ2c0DWL9VO2+7vT7Hvb7CC+B/AFJ9ICjtUlxbK2xwFuTRMwc8Ppye0wCQSviuXN54ce29J4fk+0CK631UgeVXNvZe6TWZrx1R0ZQaO5i0DPUDgVASnmiS0BqPh3xyrJ/rbYKri43RrBXD11kbqtW2RYeC15gXVZzG3mlYKzlU61tzdkUcz1lntHuEsa/qrZbBn5kPKvp0m6zu6+E27VcbN6+kIn+0uyhAmwgEcWCRJD8+Xj3AqZS8waPfSCVS2tWadZO6qulsBCCZmPhYLckV4C/OVUwCieJ0nrnzB7izer64ofBN21c97U/VJcFM1CoMgsywdSwQcBlGnJol0SKwvGTLmlpKTa3Iu/n2XVrxXiMvqomxNlTX3aUN2X8WgYleJAKTAB9HoF+jsr6XBXLQik0VVtBl0IpRhX3QZVCm0aAf4MwGXQYF+chMQUZt9kGXQStGFfZBl0GDPjPTii3o8qZGgohqPyk3/RLrNxjKRKgJubSF+n+zhHqlmVbMjqY/LZNilBfRhb1tWkRH5/Z+1FDad5ZEd/2rlaWNoSJxjaxVPJYVTcUUa0SnAb8I/FA1veWWrngMJ6tPC82SQtJKKGkHaHzybI9YYmN45BSf7/Re1pY0V0CvWRBgpBp3R+yF1bvtBctNTSTGZi8rvnpTsPnE0NZTnl2ifk6JjbIX/ifZ+bUZgG/OXCC0FHPBwOIJk8G+xWQAYzLY/Dqfd5kM7hVq45nJkBD7Su8gJbofvJJMOOEobiW9I7Jk6VaNsw61wJV/RHOm5wL6WTKevmu0Bf3ro4ZWnnYWRe95RTwvZbrtwqrj9ajjKAonw6Y6z6DadrjmIgEduzAPai1CsSWsX63WTRkPxMiNy8SROVVypKKN0BiiSHj2elFGt07UFhzP1VXSD9GQcOg4ZiQtNUJ38zXraAa1+PvWJjUJCuWQI86dJl/f+xO96GXFUvjoqdQyu3dLmfZxYpDyA2WtkLCxdP0TQySR8q9xL/VeXJZ33rNS7bZsttVvnfjvXPgbbZV+jlBCk5ZwMdoqffRd2tsreA722/wyyBbaFxnMF7ZhH/2SdhOtOr+BrZWvFB3gB9JXG9DB52p1iUmj5c54jXHmrUq9d6p8a628q7ylAI4H8AOeYE/l4DXaskh7tN5f1NfSiA5IS1wU9/tneyIGa751TXTYZVxIZw6xVaG3J6gYGoxxpeJk8reXl1ZUZovHf0g1udZZlIfcXFy7tf/Pw6nHxc+0euY9mk2IlExRlt3D53v3W9Iu1W4DQKuhD8DL9FNLXMOzhUL2tH25P5L6E62UOrCfFBSSYWvF1MPFKaauqs9WTp1aUGkwA9m1rrqqmQPqpTi+L4WO2Vlg6IYYFuZepGOWVS81HtS5smqBDEPBXX+bVlX7SLOqahF/Z1VVF7i4r6rurxAqVKpoHXS03uR/CBse6pGLIDtFitobI+72wFWKM/Q6oZpG6VpQgTCG95wQmXiaO1nNwgnhXc9xQuSncELw08AJkcuewQlRHeKCnmyF2yc4ISSXyPKQfdvYNZ77PHirBsygr8+XY74xBtH418lyzL7ssLE6Zgwbt4ADFoBajUTGu2Fv5BDiL9l5+ZA2OHyOrXr5n9KQe8wxMOB/ZlgQta4vrkq+KkwLgEhMVQEPo1hb4GQwdnVs0wNg/S2Jc1281w32828f6o+gJ2TKDP2IPgcWYOH3Kr4Azujm8oGWTF9jLyzfRgK+yKdcAUTkpNXHyuTnNpYu1aP8AD7h5WKZL5Sc1bO9Ki9d9hn1iSXoWYBeMO1hGXmWyk8Qx+XjuYJ2qPcuxeRmjPmcdVW7OCVstW5JCu02kpwIxOYZEvCCFLcNo+20X57t+LM4M0ll+nm0E/pUS59lfQ22cNbAIC+rvTqGKMQA1D3lEHoU3PHsIePF0DZF9k4HddT9eg8v2JzmercVLEmMMmBC1br+UhyX1tCJ9VMBTtfb9dQTnW+13+cEzDTW10ssKHy9i/ze31R7ikzSwySUKzPlPurt4eu9j/u5rzvfNHvuZNc/bx+d1z5II7lN80+2JLGc+/XOE1LFpH/Ex6qdpObise4a5FM1x08ROpiGc4ew4vAT6aEQnFA+Mjnaa+frG7toCnG2tSlxXlls8NU3u2BxW71TTo3iPfT3BH+zy+ypOAXJDE6NDeRjYKoYhq0QOx/dBRicfMI7yQQtd/t2BCUUaB9QclvVB5QpTnTK5MYnrLlXjV4wIivunxPoPkVr7XyULtpkUW8uf8oZka1PO0uy9ZwKbTkE0VRN/zkl+ekE5MsfzXMvvdztvlKU04mVZ1aAIqnVwnOUdvG8VRrstYpDv7pyhLKd6WBOui5vLrluCaakdiOhJiJIH8/ih9NsXMfzVjs94Y3WXCNfP+EVdFSN093L8IS14J0mjGvwad/LH3La92q54fmz9ekpbD4hlq0R6A7e6hVJSo5OPY+an8gp6vVXVhfPt0bOIwV0fOuYaPeh7YMs3W8TjUVlVNYv0FHdU00iM9NKuZgy1re2y9ALZjWvdxuZ0UfWQamtANw5p89nTpOYVGjt73e0x1n27TvYygOdWJeKB6oK67SU49dQhdfPXRTUeO4Kb9vt9sdzFxFX6Pc9nXhY5i0pOmddzV1PuFlzl49VZgcf/dwNcWygWsHOVv8J5hwJljZ3abAjXB+kEROM5bLZyg5rbjo9lQQYNbKzXGVtyhSVQZEPYBDWLpLotU1SP6XZuDgll8xe7cDYi8w3PXgOI2qrfKdVUVNjfMfVqm3RxAkUFP+kmf+0FufrMAmmS4MlOsY2Mnhsak55tmIo8tR1LjY9uy/Vyi0SDbZardoPvrc7DQsgYr6IadFtFxNso0iKo5V2hSE8abSbqcvgBQtvzBj1oLPmdXM2m7GudheTu7gQ028HDNOE1BPtmpqxd4+XKhbfe9yZtX2p5U5Pmzm3AWzqeXxgEbrlRJ0C8eUVNRdrWb/KugVeXxswBLgGbOFj9UOmWoN8suY6xv6QFxl1LZB38hKX0n9rVyiG5z6pOpxmQGv3rb8SI7ZbT1mDSVn1MNnhpj7R/9Kcl1zwLy0ty96VyV40h2lGqW7QWloZaNhWNJSKLK71IKEnR1rZ98RwAxFvBWmsbD83+WuUPtajpGAqhg9mXCsbLrJIjfaiZvSnSkSFn1QqQdTMG4D7K/pJscAyzDWg/V97uT7kJBHZ7m2mO0qdIRThdyZ/cXFRxhRdjLS1g/cmjkAN4nrehQB7q0ZsEFRvXLGQo8V6ggfKrg3PcSxangqVNVlZ2CO48uc5/1AGNfO3j5frnTcxkCCGg/WiwWmnLRDtj7GYq3fxYQroGEzfx6+vLG4PjCSEsRioWJ02ok13W/0ZzBnQpbF6i1aOKsHddDyvvB+NfZ/GANsWBVkdt+gmVwF9C0iwOYKvRMEC/iYWH45ctMC56ZaOI8bZ8ygJflziR75fOvk9tbvpmnzyeyNcKD6AK8N2XFFgOUznuXZYBKaaz/5M6M/ozqsXvQtE5Zi67oBxh8iXN/o0ysEnqhR/RWtmzwQNXKB8SSdD+Z6iflHa56ZAYqAX7DaeN0vswzCAoRGa/97CSlHdJ79vz0GMf9heiXtN53X2aM8Udh3AOa6G2DgpUsaATlgI26sIYiGUyOKTALY5B32jgnOFPydVMAOc67cWZnAu6z9+a0G/fFQMIeV532eWvvCBG1MSdE8FEFUT1SofHOYgZwkgJB5kQwIKl+KnOMNl9CMi2VPEhARj8YOp8Yn+7JkBM+Unv720uBkmixLe1LfIxcmtvn8Ra3gEAbI5o03gCWj+DZYmCqTaWDFjKnLoG3C15I1VK/evEtDsAwdf22g1+kkpVwiSVx76aYeTUuUZMD/+yEDRkOO/sXGiob5QYSka+u68xgCjEIu456zuvPLtMRDfCP7Imxra836Nr1xqvmp32Ioo4qja7RJAmi03YzWGn/tJenViXz656G2I6zIUmBxEQjgVYZz80mpPwPedkUeZ0hjIslK5dPy4dBbWuw6VPyFJCrlgCiaF71cBkF2LVInavYYe9mKpu4WjTFCwxd1vNfKbKtx3EJIzajmn65nA5i0iU0X0iEcvaLMvIWyqa82IjM1yMkUkO0ueblY0ZEimPME6vmWANjh3mM5vLj+tNZ8Cx6zkbDWiy4DCnxMaydU/vGBwTkxv3I5jYHeLcKddUbQY1paIFUicxiaVC7prd+FeMmDNHcSQtr4EIy4kkpTvwoUEGUMqP6pi8gwupBQxDmQMMy6k1vGDVxxGeM92u7HG+NS3xlm83qDi66KnOuWxgpmTUvDEAyV52tgl5pOnMlOJou9D85SAFbtEPdBZ7BKeOQ2whtPP2CXC5mRtLA8D+ZwvN25Yar95kXJNxCGTs9eACzvEIeubI1HuRq64JnW1zsjzAqCQznXy+yvhJm1zJWyVw8JaJ1jOJICiInJt3KzcKO3lJtdwWw9yzdBrIMDlXGyTYcSAsbmiWFUH2wu73ou8aHGQLGvDj3hBz6UvjGt+Sp8aqXKWrAfhq+G4RwcbmTLCENOs5X5X56rv0s01KON2+rUqzDEw22w9rFAMqYha3Ar0bZF9snAWiUeikbLwHhDtzMySsLooZH2yzMY8IFTVjgguQZkWxr2kYPIf6A/2HmqFJmaTf6wnd4gKbvPkXImV0CsDkS6Co3niGykC/iJqP2OehIl/ECtPP5snWvbMk6pnrlYNmR93Mylnftz1AFXYYRj4xJ2PJ8Sf2p3XUuZrRtpaXCIE8ZkQxffdt/90ByeED1FCf27y6+uL+3FXIPNpToNiWIWgrQLIElD74hQzSwn/u7BeD1ws3sGYi8W2IcXFYtDShXqo/GykLwMjS0I5xb8ChzAV4WGzSVMo5KEiBNFspvhbDMKqvHgn1QdZz1jaQZtZ575bw+fTIAwt9hbC6eIHTu9oAhAsuwM/MJXQM35ggqflvJvMGJ0qPLqEyOqMuotz/MCtMJ6ka1H5mGBI4HHUV3cKVl5Z2pQYvb/r3rkqQm5TRfr4fBqKKKZuoi/ldoVEoefoTkSmGsB6RHFfzyi6M9GNb7dSXnafhUzKjrJ1kGAIBNoqd/+SHmpEKTwsWe/eoHxYsqqJb+NYLIvQJbq91SIQIjxMSIJfpAaI/pE0ZBdIvUY7T4pxNMPTS9BOHLNypwLijemb4E1zI1V6VQz3K2axUPUK8l0kOiaTVvjpEn1SZbuWnpBoF8DRdYTnNkjKOTCZjXpot8jBAPPcujIJwQH2yQMnbr0mfZuO737rGPv/j5OxYGDe0wlipMnvQW7IrZX2eKrST7OsUrI1cP646j3VnOtT9vhU7RF3+4VT9/hM7fFCYRdO2wNEtHu8WNnB0/aACjeJvKK4O3UXYePuI5L8xtJrp+7TM0i/5i6US562DyUj2efNBgcRUtQWks/Ux2e7wICTIfyq8Qv1HPVsbOT70Qnzgk+5CMtAi0Flip6yh60tK3nWNyuc7TFjxm4JTqLd6p7YaCfOA+amcWaTnHSPylyCQjzecg4l+OocGfKNyWIm/zrmoG8k1/oeVUvR0qQnLvdEXe7WrHn+ZPIrh4s3TbFqntGCuU6cVJ5NL4zSk/9ZNq16VfJ3cjGYHTu3j6Zp3XlEFqGv0BC/EeYcw5vvcevx6Xt+jO1qTKOSYavl65a7+5vzwFZzHu5XYRPHX3fr5jKZ4oXumsbStQYI2dJtCaNbXXEPjCEfN4o/ka1HA/DVlV4bXPC1sc5cG7vgwarg4HgGXJgcC1ehbncqNDgWz6Swwt1qz1i47U/buUb/I0tBmu4XcyGLU1+cHCvSsPVaGAyCnbke5EDGN6kZYfDb0mvx/X39SPb0fgvdfT0mhOh8YqAZ5h2DUdXwrEqwDc6sd+cLNGPDouKJIh34tNGUNL4ZwjUbNjG1gK5CUAnRUGjLbVQIatdI0Wq3K5whcRp+TA37/PcijxKCOvF9H6KZD0GJFA1AooVrUs1LeFmdCRYo4ZpEqCQ6spDkxPOnttRXFZJIzxKrBU/TIrw89ClRG6ErLWoTAUp8QclJ/WrIqMjglVHZ+H/BpoT/t4eoEqmvytaSp7MqW9N0KEQl/ek5QSh089ptvpR+zRooPhaXvy8vO7h/Im87KTq9zRphKPl8d7Xb2fuom7MfsmkA+XBij4QkkY3KrEWmlvDtliiQqcL9iknySgN4cmEzNbz2PITGYq9GQb728/RKdlBLGkfMm4GuQfpEhOLokBFI3DH6DMVLaeQBL3Z6U4Hkj0f951Z3QBPEcW0Jw3f7qIugOGLsc8N/znUHlZ7y3mH3nxwdRVSOHsmCZ0wb1+nogdSLHT3ETg8nKr/vF184eh9fAGo+erABpZwZuRGuxAWnCUB5RqPaa3wHlWMEMuUm3M+RhVlHEdGjfUc5ZOP7XaNg8g7TsN0cVvfA4XS/MF0S0qbCI+cp4oyV7DTsUYMaMeaKtaOZ4DQX8yLnPPsWB7l/iCXICHMHfAsEN2aVkJSjh+28wSP6qIgS+uZBn3C7xyo+0D3cPVjgKWTDqLuOfCjPa7dOI/XgaLcKiMKJjg3vDw/1SLSMYc7FV0SqdgvsWikmk/3QkC+8fHSZXfYYliutD/uCW3vYnSsGSFokXJwDCTq+eHW6Ra3P8aqOffjkYUXI4FxSFW1a+Yidi2E93fT000td6lY235aUELqJ7nJ2QLS9jY0jesye67aY773Icp2cPWz1FBU1WKfVYQC5NMoYOp5k4eXucmLAltJ5mpVuTz1fY390iVfpiXj02qE/k7BbnzDKcYEUW9yAKTjMdlK/yjQI23GUpD4nDv8Lhg3A9ZbJ9z5lZLrBLaQa1WocURUmppgezjW++oTFopURsnt198h0K2kDGnU2EAmfSdD7rhM/b18+Gz3c8CNRL61iksfHK+oO3TB2WZK3FUEvQAnsCY4khSdCQXd6LTn5wOJzQeXbTZRd73QAkw+7y5YyI5X0oZajcL3b5Yt0c1D13ummfktlrnfzxhtLlP64WPY5WQrOLkYOKiW2cKVqnNUowZD7KzAIpS51Uc9J4ZDkXXWS2/zoxF14AR9REIoz5RXxFXzL8pRsOHKQZZAi56Ur4mGKwZYdqqVjK0DbKnbQcP8haVyNDAqXHR7j/T7YjwYQUeWG+g/P2eK9CC6mK08uko5tBP0p/7I7PwqZ6Jeh4/Vu/0kuCijAQRNYq2IjthwRqAHGRsp7CnTSdzDcbHD5SfPX91EIfC+ZiWkjF8+e5l5v9gjwRXu0vFKmFwxVhMUSBYybW+bE+vu9A2jx6zlYAMbPEaZ48+oSmE2aD/MUE4P7/ZHcTzC3PW1ReHxIHxGRCV1JJh4vgzSUHjlXpkoH/f3eVFCylvksWc54uvdCSbTBQvGo2VHOzHnOq8N0tTiWC3Ihq3w2DKAHLuDb2NOPz+LgLggT98AVc9nGPvlUYZKfJvFPndgHFp9N8SERQFe7qKl+YWQ9dhaYtGqdwPC7szSiZ0b5r9kO0xWlyD3WP16Rw3TvblbEs2Z/0rnRahab68AcfEY1i6XwxJmeza2GmSQdH0OHvZq2XNKnGcOujoibxhspNuLrvniPiqOdDyw8+6R2jQ78U2XXMJcwJZOvVM6aRX4raK1wwTw+pQCyB8NP1wudMBsVXr+jwuD0o7LZRgX60WFUZj/z7CR4alQ2P+5EGA3JE8OQGKMWdcmBZ8SozcIwJKQ70rrLmGwbEihpyjKHvGk2JKwvJ4dk63a3WeMBK8KtGo/HMx6PF1FQL4ST7r3KN1K3wzNVkp7jFSqBc5xL2YugwSH5OSUwyAQXP2rTNdfy98iGE6in3cfSnJ9Od3kwz5vLc765PDhTzeVhq1yeSXfd814H6pnpXOpHRZ3w4uSfdEuXK6L+Bhxh6wNHGB7dOai3Ug9Fbcu6FRQojFaetl68T5SnjSrtJ61CI+ifjWT0qD9T503sy7jl1IRBq8CjwB4eoPHI7Y6Np/qNz/QbX3RD96xqhbddY7ZL13rr6BcIvcbna2fLISn5rMhcz921wU2vHG9OjkD7hHf9POuECJ1qenOIwVI1IvutjO7+RkL2oMxrnzu6qsGi0ktIYoflPXm/ai6WZ7Zo6zBOAZxphNwvN5o7SmAu7zkg3FJuWZjgrABP59SevbMCvLSy4Y7VzzOH2zjO0UGV8PO+qyPk8tFmn/94EdT8rJQFCm8okam2/3vLkt4wRjcXvsnmtdr8x2we1ObX2dyrzV9kM+SVf9Jj+zoVSNJGRfzBJoJxLSaSe6JDcK8ThfwuSf3E2eHlOvxhFIFsllxH3kAGWQaRJhzzI21AYH02zL1gzA/z5rQf4Z4cqspaEk5Ce9ufjNN+kKjS+jE9fNnzwb3Ps53OTylfbHWBUsrXMsrLSo02waqNXmxy366iGKO5ACDZSBOKK955a/+vVG2lf5K1kDeXXwplDZf4burVjuBGaQtatfWBgIipi3p0jJKfrxjhdLsij9szxB0u8oC402Dpm/uFAe1bYZcoQyARoO9sTHfLrZVzjqfSjpoQWvbV6NZauB5mm6q83Bgr5o35/gd4sd9JXt17jWM74atvm1eXnMlccjUL4DVUERCoL5lvMDKgMinjKIfjkCdD3jMC4KAWB+E22B0YYGF0F4BYI/OtjSlEewYpQNZcMFt2BN1KHpdrL4d3TfayiEvFxriXC7e7o+EvTsCxEtdxLGDi4VivtljH79bxmQ0cv9uOb2wGE71JBr9XS6L3+pM3aZ1u171tM8In7m15/t6owPHcCulJ2fDz+1i6al8lofHP3PtLQtS/HyQtG9/jJecAbOC+koQ39V1GvDIPlMadJz9H24XGKIIz9mYLdrP5s7G7Of2bItom00tlIu6OAVblO2bKsa49h5iJs1ITHP97PEbuL2DFL0g+yRW/p+g0koUL9bCNUWu5uzDUl/kgF8KoxVi0e66j5d1Zb4xY+aQaM58/aJ9U7GLrhccM2+GDS/Bk5fushdjlcvel3rN9Qo6U739ZPXHpyUUovMB7d9uvhMrTpWa3lhp8GWpBo0S+a5akF3WG5w8bqxsvU6or6bbYhNoqdFts/oBNTRs2LUt2anDYd1P5GUaN76TyM5vfTuVnNr/V6LbY9+3FotviDL+6WHRbbH6DTem22PeXG90W334llZ8ZBaiMYgkQMFfW+PzQ8qe1AlB75yn9jAC+yZefmv3+XLo8r2tn8C9l83s/2QgdZ4xZmSVwZs3U9BNZEJ8YLYgjEqQoxbcBGUfep0cSrKwzByi096hb6TQ5aK+cOgolr57L0LTv7Q2mVnoLf5suwZxrwTn0bUW554mgsGKANC3Ny2jWGGWUZea57upIQHmRTUBldHKybkc4tetKMHe6ySCYO39M6WNiz0mf0nVS+jpqdpEoHOomYcrPRuQPmVNencvI8Xa30wTuzT+ZwCmnTeC+OxM4Za8JnLJ3rwKncL6rwMHtJvZ/nTLybquXN797qbFi9uulfkHkakzk93SkY8xy0CzJ1M2MyPzait1MRK3wu9dt8alN6XWX7bAb9RPuHYOUFUFa2nsfNSuJ4Vu3K0uNp3pJGNqIzMSvqhkZXWQw3+MRdVeSBww2yn0P3DfBSiSLN1qjrHeajsjJ12FlzubEizUn7HE66S7z5J0p2F2Krk9S1YVtplabETMwJJOy69ZCYYhc9zMWNevvECKHiO5UnjryvsYpXO8GnrqjtzSTG08dryA8dclZyFM3YqnLd4ohc1IRDFkdB4Ssjj8bWR1bjawuW5DV8YenbmR110JWl7+ILHMSxElT1Gd4edoF6wl8f0RWZ3kVs7onqwsFHP9cnF46lGLPzHwY4whh8nmAgXYpvHEhq8uTSVanIgtZ3aYoxfsCBEx5I67q5kmyuqOBrG6LbRnqdvjsy9a40FFjsJtQXpEXbmFRGUSajN0l8utbzGWZZLzfS3OUdV3VPwtL5EYBK1R5VlHWUcRMbK0o69gYU9aF1I8dnzraKYwrVsQ8ZR3KS1PgWqOsw3JVizQWkJm2zrTEF2LCVFs+2l70HBfT3eCpmi/Ia7JL1aaSB7Ld7QC3iLgsEMzlq6SeCJwyWzMM/NP+YCD568vGPqmx/XlyiMxRUzO4RpGSKeZt7s5wDwVYAwJkiy+BCOExX+cdW9Ls0caGAlNVVPwYHaFi5wiH81CqpTAXmmTjHAcEkC7H2uruG1wSLpEa+eL+43tXDk+zd96snzS+VmeG5YkReZxZElYNCtIa+HXHRt/WN3ZsAeXcYzpTmri5R/lTqbJ+dN5MAehs4CAEHMjbeIcM1S+EIgO7FYe0OZSj2lti0Cq2RhJ3Pidriu2cD7tOgICAAT0CrvAEVz55OPnZzaX9Ch28LeS5Dx0MENMngoYO54mMD/p7YaVjF8MI20WGEsLxFwOsoA1xPB8d8N3K2H2mudpiQ4sGTWhj+umDBnXp+xTEURddqZNIKJaZCkiGdHU/NaLU32KOWJn2Vt+d/OIz6z/1zMJfMLSJG7WYmFaAHulPHnRelZymJ9gdXk0jgSQiReQ7y07FwfgiAUt6eqSGcZubKPR6EX7q5LS34Ntp3ABuwg3ADuvvuEM1zDVFbAgkfmlPTeCUyWX6qqoz+AesB1i1+Scp0Sq7+kKqsqqL2GCVJMw37iLmew+GPMlsPmjS0DDklvXA5SFHjqPtZ0HJdViTNecalgnsm85Oc/BKZ5NnnGukaFIshPwuNo8tPFcvJ4WxGACPLXy8JethHQsVhxwNzcmWXpqkIkZZ+JGavRbXYnPebDNqWzxtmm1YZ2aSesuNYGSz3NK0gCfciuUGpGkg6d2ekfQ2XDSWVz7BguTT9cZP4gRZA+wk6EL3zfZ9Fj4st59pf79WH5+tFf1VJ01b5LifmdOwOTgNYF6S+WXlBDNlny5G5ZvVn0IYLSZVEJ5sfjUGXDY1qQSFsom5FHAuh/18DDg2VRsacNn8mRhw2fxSDLjs+9Mx4HKGN2LAZfM17bfs+qrmW777rNZbHp4PEXNh9Q68m/ipmnO1iHn5yhlpnWVVcN5AKS2HIkiFBKgYIXdaNxDTmwbz7D3eR7vSuJw1qLEb9iWhVQjaCeqCsvEnq3VV7UTcIrBpC/B3uot4zbW41YEk6tI9yl9nLJkvDvgXlRq6iNUEzXka0yLNBheNpr51YemgVOKtwr9MgLr0EdVova2m9RB31oYbMCD23KTYkdF8lxPXdFkSyw9AED6s4HTVNkYSL1oeoQl2MaoxnAGXwkSgORorb2yOorka1ZTImOkVxsnUK23Dq0yUyGYhKm2hoOoatVyvhS0rXlB6e33RPYenInKrdCL1Qe5Cvf6+OfAbaLQEwtHFpU3TwfRIFk0fQgaVYOv4RgqcoewtUYqNWCOV43QVr9YJrvnkEjaiimqWs0y29nR8HtjawI2hObmh/ipjfdR/4CqsKpj55uQ7jSdmaE5uwoysZ7VbCNq72i3QpqDxVIYq3GwGyBfB81HQY4JwAfGVeOuZfFMhpXBzI9BhdeuVz03L8yTxG99L+HnYx8z9PE/lgKZNQr8alIt+Ia+61BqU2xunb1AusdW9jIE8WdVrIh3yXQ19vBTqoS3CLpCHp0A0TcrvevAWac8T5sGzovbjMbSZOOPBQ8DlTZh4tLMp2k1d21YwN+1Snxnkctbdh1GUypPqGnUjSLg0T0o1DNdwaqSD06neyeZd3smZjonsPNVdoVyTJxcetKoeoCcfV5qTPOehiAK9Fme2d1RkuytHhS0cFW4xjgp/4aiAGIujwl84Kmh3DPDgvrbiozB5Rj4KY+FM7n0U/oRHoKGHhfqzDcwjnwesajNimjkfpYHFOLTKcVvnunRZWjvpo1zRRyFQp5di6Hf9VVHMS2wdvIpU05zi1canrXsydk6WcE5YyQbnZGnOOWlqw2EJktqyITbKObEfc++cqExGzkmMCHZ8KhZY+r+28ubeOdlKr9V4cjonuD+KUW/VxnrCgtgTIsHSntBAr9RId83LmU5K8q9/fDnD0FHOwFjM5OzKW+K/m7CFBxVhC31VhK0VnVfT6fKDQY0U6xtyQql6kzL+bOLFVhOvbCFevE1P7l+IF31oEa/8hXhx1z0leXq0rgvw0cYayRjvymx7L2N5dQG1URt8XkK/yFi+U+GapKxXn155vYwJHKrOgMrYbpozVeM7pe80GYuEnWe7kbZvsalLvMrnjLQ9PGrVgDG8alsIGRQE6Ygfevk5IVvvhSyPZfPfxDNKyCTb7IWMjbGQRdMm+x8hg+Snb2U7EjISxLjeJWS75poHIbvUspRmYEMrcxkrQNuiu7+PNJ1OVhubdrMRhLUApGbCYws4awEzPLZwOUY6gz9jqx2HKBsvmMto0dU7SglcyOKSuMYTg8waT2K19dYvFPvcL4JQnQzUcwp8S+ld6JZCPXfB6q956rmQh29USm+jpfQAKDVuciZswqoDkfvSSX7yE7k/T+eNbcxyf9bE9uX8gPiIEcR00joD67MvPudsOyu75oVgTn/M5PEtDbXfXO6poKrirSh3Z22pyOT/xsJx+iLhAB5mqbIS8BGM2KTLxIGG/0vCdNUvM52Uv5x2Za8w1J+2N2qoEY53ijmr2jcCFZC0jQ8CzUX+KJ4TPwB/zvCtlUNVKc2O6dwjEIiqgtYN11KMxSDWBNvW0SvsazMACfc82l8x//g1R/KrBahBvgxsApkfnnEGFI7PGIaMz7vUcyxwmM+/UijOn2A5D11C2BhCh4bePl6tgpSijH/0eLPxq7lfxiW/OHQecaj9AEXnrNBi1jaryOLRKWVEEAj5iBV5H3slN/aBRbJ/6qv1o0DQucjv2oi5ZhPLYCvDNgqzZBuENKjNYmSbYouyrfqvPtv+AHVZqmtEAoZi6sdon1xliI0Q4fnDdIzmjxTPjXf8ekpZUp6zbqR44ZnXk/U7fp3LFK9UCL7Cx5cERCgHpAkrolKfc+6eT96sDBdVFP5ON2uX9Xu62XRAHN+svJjc7F6aB5+4V69d98rU+antxYut3fXOABBhXpFop2N7RlsvVSdEN/o+aFkuwE0n4CPxr/MpykobhvPA12SM3WafgqyZkzUIiMgZ+JPktUlhgT1j0zM5W/xPxt5YNe0PFhD+Gsf/NuMEFP4pNX7jflizaF7tzQ/6pYnobfYxwGAwKzgxY/qfO2rFo9QNh4KLEhE2BsV5DtAciQPSLc84oLPf2FFMiVpO+D7xQGncjAPyaKM4ICP2uFohTWPC/Z4i+MQBTWuwlZJucrGzIGA/RC0IOIweSqaqosrCTPwPM3tvv1j5x7mQ9maaz9gSKha7Z1mCedGy4CLURHddSksIMxw+Mu6x+o3tR/1HtNTG3R0BpL6Y6whgNm1db7dQPupDcg12BMCniKclUDAdAaBsHToCNMR/gDLpCFDIj0Dw0dG9w8GN3IikdMvlc9w36wgQDVw8PXMdAQwRWGnfiFKLs+9jBTf4WvFs3/sz5xFz+wlA9TnuTcT+9UBTemB5gfDTXk1gOWZVDywnrSOwPIfbpAB4ubhzxJpZfKVuX4dsdvMEjr159m60SmEyNqffgJmZDnmpWkxhh2DWsS76697Hus1X8MlCIb9oYeSJQcytbCcbFfyJ4PXUoWYu4/JGqnTvXrZ+dgxyrwLhBnJP2yNveR7kDlxRxe8LVUaKjT/Pa+Ayjzs7zQzavl3Qdpms557OuGVYg7Bq5p8siWd4HexlkbsLDwXXoni75FWiqGBx1nQiAPc9uXjg1s3FVYw6zUt5Hz4xd3BqvStZmLWTx9H8riksm3KhN7IFOE+SiMXnwQCl4nTEhDEjv8CXKfoIakFU4Ds3l/c+FFoJYvwAgq3giNi3x+kzLylpcr69nsBnCCNSXwZtRSOt8AaT74u/xp8w9mIxfbLYcNkhNSg5b52VDLnmTFlJMSRsNQT4HdqUPvaPWbz3cHql2L3QJ7kgEzAkBd3WR02lLVM/UIs8e6OIelqvurt+XYErKvnZYl0k7vLy5LfXlrZeX4bYCMKg1FASbFKK+JAk3FApbKGprDHZQ9SCOxSpcz68eomv1K0/8zph+teji/X68jsWh3b+ds4R/S/G1PPsGtr3PPupv6/GMf159us8EqLW73uT6WriT4jKbjViknSsZl3T6quhNV2TX1F/0cELHb3dHmhDfL4FJ9HdTk4PEUddSFiC8tonYyyWpVb8DxYLnvZWYnTwufit6S55Jm7Yk9pOq91hkFhroV1OJzjvqm6VhUrrhfiahgEOl6JLM8JgjxjszzNZCQCx9MY76bY+n/UCv5MlX33ZN5ivK2WOtrFYOW0swvmcsdhvY8Gl58aitQ/IWOzUWBifUlekLmxcbsVY+DJrLM4qt5ofiyK1ODEWdavxxXXJMxbU6jgW9IrMWCAwn4/T+P/9oas4MDM9D40x5UPjcvrQ3oF13v1DQ/pQD10ZnrMe2pMGQTx66OLdzmCY5bnnh56XA8J9IN8kqmRa7UO4KYjveS54HstQgjtSzM/TNc7GJrIk/+7a4m4IhmBUKvIRK2JYs+RXOpXDDaOVmva4sTIH7FX7laI6DOOhRIDhOCSjqCm7VwyQbEXzZsvT1nrec0lU42f5EC3NfiaBX8nWRnw2uzOuD6zcnrhVEqgiOBXaXKeDyENNNQAti64jCMwJaekE87eMsjMOF5SPC6mqQdGG5dCjTQGVeb9Gyrm4ABg9seHbvB7wB1YjSTawrbsv+4jvlfxBCyH4KhUwPuyDsvF82Au69Y+mDqa12adKz3DjBstV2k8btXX4YTYgkCDIj3CZwHyhQ7byzY2/TnVWECSVzc8Tb0c1zzUbH9E6XmA0L8zTOlq41tM6Zh9CIJ1+IH97st3GnICyk9URACaVU33n+57N8nyoFKzAwWCCbBEhJCrEm3eEmNyzc61Nz2ec6CZSHAyz0Q05xTC659uxjuV2xvK0kSwTOEFux9OPucGr0UwRZA0vwaKjvarCzA021ERiRm3owwHgC+IUHycNPQQFBwKIxKIaAYQkkVsDSeTWiCSyhVlzWOS5UUW2pu/QQbI69+yGkDDM6CCLC6PvE1/HNg7JcGLQBlxflkIDZ1Tij8GJOqvQJ8YfiDyKp+rlIiymk99bXdzD5++W05DvnSe1HBY1qUOMcbHmGhnpmtTi9t55Ug9sHHdPaqEwybuzzwuWvM3RFUeYrk8v9pP6Yia1eI4S8XTAO2NSr33kaKdlrVBsXZqSn09yg1lEkyqoZGpSR3CpfRzEDjYOxc7la5JJTTNNuILTQhnzNa0tImsbTDdYapzFxYK6WnKzax7MvzJj14yUOWNXlV6crNwVJk3jbdMfrcexM/rZM/Y8Q3W+cj/9jGVyOWPzNLmFFV6KRp0KQWOpzVjKE52xmEXjGZvpdY5v+xkLEpYZ63KSnu+wvjLrhJ61c6nZaBpEyF4YzdzQhS3loM6lPnTotOPELFGpvJvMV1JbHTXljBLVCl6qkbAJwW+TzhrP0pbvNM82h3nW4wvaPAtA/x3nmeI2YA/udZ5dqHmW4H8m2IjsNMt06GmYZ8PbrHn27dVwlNdIR8Gtl3xdrCEzCdS4giWpYnpcNgaP5F9+6+hCkfbabaEhJ8w780IkrMl0ulKzSTluD0DJPQPA+cbrZJWsGivftG+aM9q4Roh3xcgM5Yp4i9cDYbFxT66+EyMeeLdaVR6fO+VRhkaoEQirEc8mEHaKb2HOj+QW+kzldntYaVbk5GZg2moTFdtkl0GTp4dBa+wvIRAu5mB+1F4qUdw8BFlj4XJqsqmjc35ENSbaV28OZeib4z365niPPU1tMUcWm3ldfW26IhkxhdPa0lwitHhZn8gyKO2hCd8zv5ergd/xqawBwOCKbVzdRTi1ifrLA9/r5cb3mlefLJspAf1Ef7Q12alCv0PwdRHCbF2aJvWL61bhOIR1mLKvzNuhodEQL0nDHdHWeUsr+0G0Zd9WVpwPO7P5sA20Juc7wejVZIRvjAGtfb1bT46HInLsJMwFG2Fd6qSZ36ZsawtQG5XxdcDUsCB+pIbWfnfJnu6xQde7+xix+1EZB8IFjzYybU7nCp78x72lm68vjWFuiaPuTd/r+D76oWWgPo8ytkePdY82dNnr3WNv8d2sBQECQyV7WhAc2Q2r7VM/THoNli4Nvm0t9IDCqn4iIslCoDqlLLipUx5Q6Q0+r7o3W0LaVsckpsUe+QmaPDnff9QgRGKXlMavxUyRz6bvC4PZEVOFIkPwRMsv1SbAbfFKbgItCmYpKy4lANkiHvlibYnH41p00uZfWp4Wdd/eQQgViDOQkyQq4zWAmRYsNKflewbS+/Qv8piPFcJKDks2vSV+h9TSnyHz4Q+BV34ppWXdjTj0uhuDcXU3Rkjrbp7wH/qfHrT7YKK0LklSft3gIQsGweY3JIrj82u2A+Lzq4tV5ffNqmPRaKXw8PbRYSjWyb7fVL5aPizvbp6YrulSDIteVdr7WtjrC0YiB1VJX4LW9OH69D0hqsT8eE/Mj+Gs72Z+XAjj+knzQ5Pgwsj8iJxkDd3RTb99BKlUmR+uqHE++eocvyJtmCG2Tljv3lsJo+jLMkYoJe66Q63iw64zlHkjpi8x6swMxtpXJCZOpNVPIzyCJQ58FWREnyqAvRyPPXyvesBhUTNX4ecZ856fa7znjkrL1I3WTp5oxKo1vwSDAM4i7Kif4D7PGuwVT5x1ONGIh91hPePt8p5uuoSFRt+ivIB/2jrqerdRpeqn/tSGtH9mb+chXjuroTBrtLqVp2vouQ303IpOA7ruHLpulYrQzZBp2B9jvXto1v8volJOwzubdhfm+2PwJ0i0fjncdhEkn6LiAQQ549MPjV/r4BGZab0wUHKHNsGQEx+Opyuz86xRKf4ISZ/3dTYPzK495/j7yox7pESQRba7gpq8jrOpwKGe11DdIJgZnlLbkL2w22XCTSuFcVrrutvTh0+XRavplEVzdSdk0WC1TKoRRIdtEMSW7VASz7QGd7MwprfgWvcwo3GFm6JkGw+P8Mcgv32V2yLy6593m4pzy+ZITFMCN1D0N0L4Xt5jjMW+LFL/JpUhKounw/BkmBwuh83hcxgdziatXE/Zm5x1977pdzjNpHsEQhLe9UPa04isPBIraFNP56k85XZ4pbiMYkoK/uh+iam08fj/kmjGlOGAPz+6xoWucqEHudCUCz3Ahfa5EInEvvbK+ZLwdptHBJpaU66YwtpchCpHrQFCRDnQF8rBLDdSBePSsSIVz7D3vLxtPmNKsGqrewAD4UHu/yr3fy1z9hr/WwMebpsGw9TmOrM5R2LcNmDxlmi57y1N65YerFu6WrdEqUqq8gs/+r3NpWnZGm+WrTFi7n/orenVetaHekvuaqyHa23i9NZDsn/NpJS3hhvlQ85tPua62TRAfdrNMINDyMkbKiuhBxwHyYz1QB1UmqVkBtEt5YtFjfBamy8EqAfbAaBwQ/dydJkJbL5WK3gt1ranY3Gv9TomVdFSV1MT/k2fXUv6BuPhJeOQ6bA9Zzu8NH0oNlj++Oz04TbH+RQZzG/VMwZAC9uaMXy4MNV9JIXfSiv6m1Av1E24UpXFMLt4bzBQIgZgIgbDG4bI+PxidXh6rQBSX4q5gMNzAZDZtdswUjVzYYo+v1ClAqJv22QggTxrO+IaPWupUd29B4+rERCjwueDGMUL6YzawrQl0MRKsdOtQjafdZvZVkSGWBfxqapLgQxyLltaDv26tFuRyRC9v6daMO0jXlxi1sYl+N/70oNkWGKC25stMReNng5sRFliMMNdYi4NbVx2onegECsvzBO2xi19JxcCa83kFeGo/95IW1sEASOFCAL2MaSiwmrSfsmYXzuXEQSGQRrW3qcKbHLvsE5iNZdgyUQQ7K809Gph0TFIB87YcoAjo/EQNnzSfz7eXYM5zGVmrbsq1MTI9qZ4YWeV5lKfCBBGZS+qBlQMbVitIPtZQdbcab9fJdbQBvvVvqrv7iIus0IJAdGluUsqRmQdaYtADAjFwYVjf2TfFDyhvImqq4pjtdFNawUQLSBMgTv3CcZ3L5PMNr7UQd7/Aer8HFr6AjRgE1TkLipyC/R2uI9QZJdL110pXdeVrjssXYcCVNeh+aJ+mTa4QBNOuY6yX0HRr0LMsQ+N2iYYzPNHl73wO2tWiAFGfWDQsyMHu/WBMW2jZsX8R7O+n8Ye1fov0LRq3uJhcGMC4n8FvAMApWCnEdXJz+8vbrn/N6x5pOrp7aHbwpTKhA8t7Ot2fxj6CzEj/2ATIKAZENC/oXX68IKYe6BXloBXj2wPAozmR0cghOcnrgIHcvSYSZQbn6NWifl+owj5K8VK/i1MbLHYRdc8j80O7+fi8X+YgI+IG58KpEbjXzVByd14QNv390DbbbZ9zbLXmeq3P9ocnYfUA1TKvXm/enw/gJ8AyiPnvbk8biXaEl30i1LAV0YCvtF32VwFNxSQeWqkruZ57JJZT7ZszzDgEHf3Mur1SZay9AJrxnhIev/YYxOOM7znD8I9e3Js1Pb9+PRPpKfkttUMAWgYxBesXB97Rek5f+F/PVyYPJ2XEFw4P1iSqZpp29ldWFxp/9EidOWcdH45ya/VGzGKUV/8Zp3VSon64u+2L9KYzC/+TvtCOrZ88Wb7woWe4T/+nQVjoTSTsyindnk7D05RdKtO5KdPtZ/+s+Whcdyt+2NQBEwYtelfpdXGG2jPSqq37xyXWSGH80Ica1+YlaKOeZRqMwyLYaVQxJXxFKQrN0ahVK3K6kVWHX6GpKV8zrv/l/NvPwKXcF8OjGj1OriJEyMdwegCDJmfH/8WSOymcYN2wkrrrvp2cgxd+rLf72Q/Gzdnv5yp9k1v3CasUdkR9X6gos8UMp7zRG/gggUhfGf3/R2NXGitMnIh7qu+vzGdwgyk5Kay1xcNiHz+Kevu0ZT97TPsauoTU7H3hmfvw0mdU4Yfx1P9V+ihNo/fGE41SNdLbYe/GcGDMKefcZEBIMOKb8b01inv4Z/lKMzBufcQ+bsPFsEPQ1VEWoKPCtDX46p8tu5464Zdgv5uFNoVcammJOnGcIfRBD1xpziBLZ5GAtNDNlD2vol0FMIzQ+dNTAXMjeJMFBEGcVvKVorDzTLrPfetIP2JG/Wbiy2yE4wTnY/N4ZDiiXWWqsppICqBt/u+N1vJYT6B9ufzy2lRUG5q6zbZWrGXJRbjr3lPDRiuX17Nr3tUXv1mMKjaYw+MbFYwFD4u7IXaF1ykb4WWY+rZ2jRr+raoJx3RLEwZ4lQqh5BO3DVRDYezmCVdj90OuWS4DQR8DkD1ghujVqtjVCpgWcoBvAylQuHBJ3CUEE2rHtoN9oieVuEgG/AywN5ocDXDy+yy+A4FnoHuuxLrULJnLeqYjC7qRONd1MF4u6jTYrDKKgXFsGmx5UFtWoLZlXrMyPRdNcci/bdGiiowCtZea6C0IQaG7k1MkLSB6BbvTH5oadG8zqy5bxzDpdb7FlMzvW8Xb7cGdWxN/k3rPx3TZ8WGKf5kFW+h+7se1NjacG+mvYcCKoG6on+jPr5YaGTZ5NISwUOd3HVoJ5cmgL0/Wv5oaBUf4/AiJM1RX8xRX2z1nNSbylDtXyA9gnXWTnLG8M9niaGLwqLLUd/s46KYSJPGNKziuYKfZc+f4Gt6j+j8FyYUevmgCMnmWYVCwCQ/QvbSfUh29FwcAr9mltetw0JfUM6A3V5i0MK+ERh0SOg/VWP9iRAXcq7r6R5jKYtwG41G2b8W91erJzXn8LH7DtXeZ+5rYe9m4+ef9b52pMN4Hx3jYm2/ZAHZ4H2R5vT8uZEBYnutOtTAoV7VEP9iQhGDaaa2ZhRavG+lHmsqd857TWvytq7w252pSObf+O+UOQtqs3xdWHzaPP2fNOxOnQfdF0SGrAIxD4T/r0uq8upffVl9aNdTfafcZDsBkEhrfVJwbMmPENpEJOw9APlm9WLWbRZfrKsl4plGcfQuWZKck8Ozf2o88ebyNwc4J5iJXldwZD2mOulj28vtQUy2mUVepgy/HAAEkDaAaaueVpVaN3VzreatZESjeenpYTi8xQeq856RlG8wEDV1OZY/xDW28TjneDgYjeS57MJyCfsmWdnCIa92InhytsvIIJh1yzAZd2Anm6ekzUO1zky9QPth1re/HpwXe264Yft9kcrwbJIlef6U4OHZkC4tx6gfiahW0t7MJlRG9SZIA4JdLYv+dOSf5k7ofcTQqBMGZjGcUGhnje7y8WsvVwf8xJZmomRwiXTLEqccrnKqPM2/H/vmlIBh+itgOc+8gJUwlIBBrilHehMw3YU/mYClTu1uKRoetaKRpwgOl54XnAziPQhO1Wreg+Dk4U4RnIzBKYJz2u3rGVexxDBrArvJu+ofJjUnx39A7pKq/LTLS6UOa1cSCvSWqabtrme22uyCqldI7BkaqdEBioPdN0dqlzq+lk7+0vMpHIvHD4v5efUv0wpUa0VI9BfuHP8wOi7rQxp2xv/v721NWcooLx9/w3rtCj+mPJz7Y21bqfbu5sLz7LkfJ7IRgmS3Fo8vuxC/eicUoNc+dihZhZm/pRIYX+C5yLMYmqXjB19VUixukZwWaPbLUZy8jAiO5zcOgdxm0NtzOwqqHeW2DUZquNqsk66g2uxkaCaTX1pfnKAokyHYm+atPI3RxYP/wX9buH18SyuHmUZ00AgV1oM3eDz5uLzs9O5Pny+6Y/K1bpdmZAZiBeYWQWWQuesm+N54DOb4Hc78C/9LngDpcT8JQqaCOcAiGgi6dndXwn17IUIXqMN7eoWYSSFF6ZZhhGo5f8Yi4zXkD77e+/FGu0GeqH+By6WzVpNNtLxSZWUZO909IM4+7QLp/uk91Ik5gxNCNYC74Bsdq6+5M2MP8i3dTCUJz0lIPWrJnnody236e8cwyWxyUtWkzYxN+Z0HIvnt0LZvdsrRYviTWZnpu/RyaForNniieiZs1nyN3CTT2AHmw3ZWFvYGb7/WtChfWJdm0d5dWtQIbGnRoJky36IC4l1alRRIGkn/ENW0M83tVdVLFNGhSfFL0KSR7xRcY2sbUbWGQ23MCKJJ08CX/WNqoEnjh3KAE4Jsd7lMVcxgtehMUWI+qyjtg5H3xcT0hdV984dttGPFqybXRmoSw7qpSbLxTU1mCzVpVbMgYwKCSFZuJBad6rTOzMSsB6wWqGrX4Yet42DF2nudzERiMv9e6+WfKjcAKE8/RraWvR+3+0HaAVfjHsxGp/felKWqGierGY6/eEy3ouYowTtMI+ElhMPz2Zpu6fnDvevU5u79GZIKf19N/n+5O9dYS8/rrp99zpk59zNn7uM543jPjqs61KkHMPHgcam3mzh2cPCIWmChSJ1SU1kzLnjs1HWpW0/TtAmiEpHohyIViKpIrURbIqjEF6ABAapEJUD5gsSHhkpcPiA1EhcJtcT8fv/1PO/e5+aZJA4FnHb2e97b8z639axnrf/6r/ZsJbOOk/KdBVCnaetf/+9O7BsaeSuz9NskWP4NOTlKAL6TKrtAfDcXRq89bkZjo0rfwBfFX2y+XIJ58Emuf2npox5+cen5yls995hyFSPqG9Ov5LH+kuGtU018PnwHFvJ33vnu/cVK1Tiannpj+tVDnx9eP3vhMi90akUqYncmjJHtb2W/Gru15o+Nf7ZETB3bns9Le5QNlLuEv+UqyM4vsffBDKAKIyt47uMYq4kmZPJiCDFef9noyOegFUf+Z8+TExrJlqd/2/3Mwzn8OQ9J0+BGccHUR3LhUyBKBIyEit3PozhRyPQh3xoV5bcQ+L9JPyVA89j0N/mqYyHKXHj/IrcCdGNNmV7isZ0fSFoE4ngq8pd9CCcazRM+3+9z2jfmAE5dqRxo/5r5d8WquHwuayQI/OjhiiPgy9u7dsR3w2+w8z2Ek0UB2/M1+XSXt50fMO+n0QQ2T3xTDyb3aoqgJOUbzdEKFGnITVUuobjjhSTDbh+dBN23K0O3+wz+2L1sjm9Lrc2u5RppuvEPkw/ukP/xjrVb26cWVtfWV9dGi0vL62vrHB07jlu65CKNI1lA+pY/S0k9eOmPjPT4HXrpjx596crCkZf+8N5LZGhlDpucvN/wHUsLfzw3RF07eWzBBHIH3/NoXJGHXvpjey8dLML8qsTr/6XRseSjYwP4MLMCTiJajQ1zZWpnTKlJ/dbf+Pv/UfMwnaF1Yv0V8l9pvFZFe2fldQn7sxsOkU10vYcRFaFhY5XLO8kFLqXCxi+cXjxd7usnkfN0IEqgDJWr0w9Iqb46/XZJzGXxNCa4/hfApxFco0Q0bLdiP5Yk47rf5vt8gokID8yQIIaoRUz18SOu9HSo3yb8fiWszxAm+LfWn8qoL/JXyCSGpqJixnE7/bai9MS0hIYxfMDkvo9tAeWMsOLDdmA9XNliXaoaxUG4QgsaCTiiQWyINRq30uEvTh9MerjpkneBvaqsM5iEebhFfazQJdBmE1Q9mj4QmrEyqPOjmo2OPf0r/0bmpAqeDGgZkxRlA/hHQ+D5UX9+bKAhUbrzD1qpNNEfYsksQ3D7TgeBPsD+nSYtbOp8kn0JkyhzoBCq4pcTHYBCafb+tPNpNpEhZWfVKHpy26W5kU8kArCGrWa7zuSjX1l3eGtE/iJ/iNykt3j7JqvMAhULFGr6xM2dP49hjgQ+oUl9AmhOYHRvC2PXka1R7Tv5eNDI9vJQSTqD1K/znUG6ueoMDG2aSltd42DYU9dQMVvXXkGawwq70lpQq5Hhyp2gT7hvqw04kT9VjPEOjhr21sI7UgFdnnJ3reCJvyQQfnLOIbAy/b2FW9Onn91K3lLKe7+BRI+/Al3Czem/+g5T+6j4snbCCUd0SPi+LTHK4a6jm50oAfWVZqbVLnbneAI3bUFqVzQ3CoYr8dh+ZMvoYuLY3WAf3/n+RBLZI+K9sepwnbts5vFtvs20Mz92Gy3VQ3oKmb35fhC44Q8jqKbnzZr7396/cGlblXNfojbfe5tSz+Hjny49vcvhWQP1/u3Cre3Ly+fbfzvn147v7OycP+4fi8eWzp9fPz86f75QVCvTf8LNKzvnN85zTzTOL8M8srF5jrqSc/ryxfcLRbIi+77h7PYqCeqXlu8/dvz+jKwriVXZvDT/x27/41eQopssjPUXjD6b+KbrD10NqI6zh87veeic9maY0zQwMwLw9TK0SRmQTQEoiFNMnBVa1kgkPnhycbILG2UYiSp7LfrNVx65Od6VDscxAJW42tHuUyf+DP8sf/bybmVb4wUXr2NPowS9pwweZtwbRFTBirjjPLSkw4vw5Su3p1fai1d88dL8i/NO9xvkNFOPB8eCjFQXXX+GWuW8hH15+1ML36sceAoMwI/LMqcXh017Ylmmd3awT9cJxng2bIghqEEQZolCIQXdSZhFT+28X4b3M86mZ25vSUrgsGPQnWG8yVsnZydmcZGtFU6/yToIfO06YMYtiDOGr9uUZPuDC1cAV2JWt2tsVPKq/Q88VOiAW2avLWGfjsrR8wzEnb8ghwxuI3ycvM7or0xulgPpvreoA/UGetbr/adjbl7xlEyXFlXWRWbRdKyYYwuQtGnhtmazO774J9yZJvXHhEl6RblGwGnFXRQmIKLGzQoh6ThGd74PwYM41OPErbcUbqRXEfqfoCAqod16Y/pdolq8c6tKzwaEf8vPI1Ak1EB+ZS2Sccu4z7MgmNy2KIrkAzJhE/DmrsBzxqr10ipcf3i74uB1ivCPlfEJGn9F+H/vxPV8EvX4DuBdBDYYhDQ+dnJLsUarrm66+Mqi09fnovpZoL2JitSVqnqgy6/cQRMXZWECso6qQyG8DK9qcT1TwvBGdLlvM/+Bl/hrzyvosL0PIPPXN5TKSczF6grku4Q5fp9vj5wTBH7BWKyEtOj3g+KRg42PmapsZ9BbllJd60m+N0cjDULvkIPOLR4JBR3ztJaJUnZoVvSyOucOyWb0BK/FN+RNchd4U3uwt3UtKeb8tzu3NUpSbN8VVVwQg8o5gJMfVWx74yea9+gfTZaeetTQhBOSR71z4qPLbwV4rcHuwwvtv++XkASzUjvx1e/5RbarL6HVq0uj3sVvqgqqzvi1FbLiSqRnG/DfZ+68/VNP3an/vvrdn/4N3rOx8R9GLr7S+RTluXtWLVRaLQvPKgeYjB8uOuPlsrzJtpZHdJW4jUoyQaypjkB3/dkKqAVyB88J0YO80Pi4pelPfurTq69o0Zve4Sia8Hjp9QlZ6JZfm97h6pvsKf3Ry8HG+2YIiwjLZvNdY7zMr/VpptyhiSzEdTZZnxmuPuJXFvPCxsswEs3tzOmQLwKS5bkSvFo8UMezJVcfUbPWn2XCdw53o8Pq+8LOki+KIya7o+zPb5FK6SblfHTjKRBNfEHZUSnmq5DCOtywBL6RfICwudjCb0wfqAWEfcJtTaz58K+9s/Hsxj8dFX1SbOBLOsixmbkXzJmwhmIrByioAzUb8TCFsvOjas03d11Rw5V0YaynVMMckqP4PdeTSs0GMs+PWeZ8T8zuvgdbLrGM2jeWbtEYFliQgcL6BuGC/0a7R7QvQrtbmnFUUQExG3ccVuXeXGSY86rHF6De7wRLrVYL1CotSa3KzdK4yK9X5+av7HHKfB4kQewJi9MTUCfH9cn3lk8TqqoTaAV6EICW/UUMDRb3yGhcYf5JdSdNtBRYYTkK/blb+i7BaGYzkW4vLi1UKfaQY5baD5zchf/AZCCNieyk/r3xd5pho/tzK2JEv9DbzQ336Jxj9gX8AnX2auXSeE7j50hLRkqq2ysreCJzbS5UF43dnvBD8LpC5bCrWSv+cqADr0AS21PYLs7TCww4OYORYnBPgoKr2g9i7n40bWo7Xw2dopmp9+bJpm/7x7WRo30lOa3zoUYYtXYkhfQrONErlbxPmSun3MO6sP+u67L2pWOA/MpZqxEcyfrDESLxVE3gFsq80SiNd9WU7bRnDLtppow8Ekrewfz0oVGS/jyaJq+s2im+LIP5nNC3ZGTATfT3lkfbjaDs16FnqaCeOQrEMDGyt+C4MzG60ygaRszWVKOc+TCjZCNPuHDossJZoJGUtaqxhwYeG56cONDaAFgOE0roRgPrLeR0KNhcXCImOgN/yOM11kPsRRrL5AQlGMuYWrlpKxGVlB//jdRDWlPxPMSsmuINSIOBphJLhlaiG39taV5XFnjtD66lVJgUfKbNOnbrlelntw2Xr7cBbDnxXKhg67MsW6rvEIBBJOZPNLp52q+iCYrJPLT/RWbXSNEPEHgtu/HRimUN2huKMycLR3nQDzwVEmu5JGMTiXdSNwnvucA4CO2XNnadj4XXCXdHBkfOB2BDvaX9qo7NmlbcuYkPor02/vkDYboxJR+DfyWYjYSJhoCeINrMs8LuZDwdmxtPRVmW8QRtWR9PfA56i3A4IGegsfzpMVeNFcdYa2+v7aOZYmUT0gbMu8K69TusqqZqE/LHcusMWp7+e7ibuqy5UbLvZ1HO85ncWuxhol1EttHC5ccusFKsN4EqdS7L0UGsW8tOzCwMOV6wbnI2eUiGgQ4R0kYVGm03TpbVdQyrZ+qLKouh1Ms6drAsTeORGHNlFfe9ZSVhrmVJHFbSJjNN1SX0mX9N5trD6DMRNaHPLOrM1olobPz01eGIxHjsYefIMb1rX2K8MhkUrdXvGIK1tMsdc+0cD+AejtcMBkS9LkHxrAk6AiYakO1SerQWhnmC0gN9edf2PaQvD2vfQ/rSsvb05V3HzSF9edi4OaQvpR+3E89Ul+pYnfVl8Jx3686tDlR6L/rQHnkCKOhgrxhmpz1VyxmbSKyjOlVylJN2YRxrTyg47zIde7P2JFdHNuu7UcuGq9JVsFHLcriHWlYXZ3u3UTMNj5nqLXaka+/XI8eQmfWO6te5DwhvZT6gawZz8kB4aSujVrQChlY7S96i5yJjAKY7/YIPusUVcdWGwheAcWKquYeh8K2a2fW1TutD27PyQn2sA9rm+71hJw/v9yOb/T3o98Oae+j3LjuOHHjH30V2zH1A2AvzAcWWu0d2tH4/rMF6v4MyddJfrX5/tPr9yt5+F3J8ZL+nRTqF8106nIX03kU546d3kD/K5jgw2iKtUx4pXnT5FbT2ppXI0avauE0lIVuGQKwEfbEVKt7MYhgo/jBxH2wLhMhAH2t2sij4yRAT1E/55ecV/KWZgu+bIzqH10s1GSE6oLQqRYzBf66T//d8z6t8j/3YQA4LpngPODfbDYjz87FuT3vKC0jPAIc61EMA7y3uENrVE4+RE/bEU6ufxRp+UqL3E78Ect8MGQzwnfBAgKZJCptKk5mgxk5UuNTjASgw7Jq30YbhFnQraADK7Cw+05bv1VR3CeWvt0sI2sA7PCGShHZ5kNIaG+R21P0iQgeDXS/fxHAcbtgHoSAW/xNjh2imkLS2hEpplKT+Ucd+la9RcxakHtp8+N09/+b+84nwnuvvYHQbe89m9Te2X3Jwy+kZ/jrd6cVfR3+Hl7vI4I7I8u2bmcWtv3198dfN9XfSZYyhido/+P7gPoaRokDQoGPQoaiQJLXNDhkxo49qFoWukWAJMRgEzGifZC8M7pxS1iG+X8+CqhHRENB5RSkLahSlYUHNnhrBeq8i/JtXr+ER0s91vaTxP45ClqAkx/ne1mhI40Na4sjve89b4lu40XipWuLGfEskZO0izthDR8YBdf3/q5Hx4WoPzLq2x39KexjJdjHTKCvyjQRIt9U6nwdCnxW7VKQkMOiKwvy6vVjr9mJbtwHt7stPkHXbOXvoup1cRoGurG3818XRejP9QIsVh1szDkpNuRJLdwExMZ5ML0mzSR2Lk6vwPIhVLc1F7JB+biwlhFsW59KW/BR7CD4K/i8xbgX/hMU8ETlh9n6qYML+4WcBqHtBYn+yuRZHtkjiztKMdMH/NOOX2cchEtN7f5EE9Y2wSSzAovWZXp0VW2A/Cb5TPrd9OFl/cl6CAX4r4iMe+2xaY+0Fo2CuAO26eqdIkFpWZD5EQnUXvDRtBQVtfHlt8X6cHN30FZv/6mQ3zbs2tENPlgf7np3QQuNaXTRN9YCxWfvMAsYIVwYBkBinsjNDK4YptqUoeBhIRqWarByC8samb/d0gjGsuoiG128caH5M/GRBtM2JWuIoeK0HJxd4Mqv+hfACPRAT1y6h02tEGFbOyTXCysr8tFaxXANdxv3mmYQ85n4pIYyl1DN9+TSjagw2/b4EnJ0fYvsvtphc86qfkSdtb5z/hC+VlupMDzNjrh8bX+KhSwZHpxLj469RD58OUTAo0vsZ286Kiz0o0epEs4WfHVXifFHFUAtTSzUed6zHgBIwKyZu37Da3E7+F55IBH8yIUkeQ4xcOAAJZk78JzlFuXiBVL0asuUjfnv8QNITRm27TNbVUrJn6VjPztKwosP0LKxWm8RTm1w2BylX+FndmJwM4ZpmSQpKz5zcJTWrkcSkypT0tOr0PkgPqNTJTuzWKrO9azo0g7X40LNVmfeFRRfuBrEVhXYZn0VnQ9ozD7axpOoN2X4aB+L7kMh/ksC3kzZpC1BOfka9uzthFpCHoXOkyIBXRvRNplK0HjMfMgM1oKtyC/BX63EGBy1TvMmjea1nludIHvXSbjLPfH2p3AMVKNwJGf8kVCrEOxeN3Ae2KWI+MXYDeSiEhzoNzmtTO/WrDHmirPV6zX829mM/m9VF5uPgb5+dKWtOtihr9dlHKWuNJuDunw3pjZ8NqtfPhv/Az8bUXVj+fPZyffZyffa82KlX7BM7mNLUVlqXkPIZLFygNxLCQpR8fHwh1mC9H9InPPX2xueOLW5UDN9XFhB1PYhvGa9yyikJ0wPdY8Sv3H7xsnV5r7BfrZxurALmdFP6ILK68I9w07pbwq3yUlcm1djwnfP9vSXc2ESnaAbLnHDj7lDHDK9vOd90380Lt4oZsQFY10ntrOwCuxHLy3hTkpaiCTCsIUYaRmjoXaEhsT9EwmX3PhJoeiX6wyYMfC2LTREIFgY1P4xifzTXwutCbIUMKL+NGvVtyKJmVSqq2CdjwmDt+T7G2mJltikqluy7s1rwCzVhQF3YJNyEv5CSPHouhXn0Yctb1Bp1oNBQb/SUGHEChuA7mwCyltQwp1CHuRSmDvPugcsw1wNXBN9HeeCMzZsN8yL4XmzDHNSJ9usaO0VH2ZGjFS70gSU4dROcYs4BQfYgkhbKrfVXR6PjxTbkvid+l9rNNALCcPaGP9Mxh7I6iAxBN84ouyJ7o8Rx0JwVMRTujuziE0J5TXfbeOnaSPaPnxROQFxtAtBKUiB6Fja+vMTHtMmBR9Tg8bkM/vNm6BYHnagIRsgzajbOnJ4KlvaeJfG306mByijrIWSkJoUlfa3RMpUXloCEIWxYHynkrm9YDbylCRtJ1EulRYMOKT8GTz+J/aAGYk6NK8KcXFPGgn6iTqr0UvvvrL+I/KoBDKb82uicHvFroyuG57QE/8kVC5lHyxX7sCFlGrSyaEfDQrP4RFwVJD0g5Sko7Rw9Y345VpV0u/3AuasOgDzxqMZQjh4ZXTFLbI6+0ySxOXrYgnLfQ6aIzbNjM8Tm6IIZYnPfOTPE5hwDihDf8temD4XDE1FbjQEMHX67GmMbn1lePB4O29zdBZ6WmqRPCZQjxhczgETuDcayQUthdzOLgTftRVOLCrGRkeaJZhNI+JgZNxyzk5WafyhC2gQwRI2XmX/fmEGqzJXNJrAU5t7YBBL+nDowu8vRnIFTVQ0oJA+iJbPmJ2aI0f2GKn6hKr4m5AgdrKUOKnLcNAsY7glWLpkVNFP5Gr3Zr5uyebKi6tNMIggCgsL6H7JihnNAmiVX1/agBY3q4WP1cJHrc3c9XMlDK6dNXJ0FEDMEub25dxdMXOH8KFj+3Fct7vkqoIG+eGPjdWAuHc6xMIXHuQ/0Wtay1HY3EodtTgttLm48YDUtbs7LpPerHGzZP5jzkoN0hdvlJEb85M2Nf7m0uF6DD/+/H54foAXGWuRLLtWSQRWfvCUhfp29wHgRP7AKXIB9ANLKxVLKPD31FVt8VQd5IATCKFAd1YzfeQCbd8J7pUdwHyiPQm0JoWIqmjb8tpWQcggGTvg/hsZG9mZgP1P+RDInHjOMvdn+P5mb4fnESCgYsQJGt8zHArRPvvz4ssNpkrh6SRa8JJTekHzzulRYPIxGDGM/mIM7X/kJ4jiQ0W5vZ7ygQS1GcuKi9k0YGsKJn9z2j4x2KqtDNAZQ0uTWmZ55BbXgVCXtquC86acQa3dGTzcgDkGM0g+Jggq9UZsqeMN4X8BumMwLQFhq0aXiiVjb+Hene5p6UOEGJaTPWNimj5qhYgHyaZT5tKtZf3d+TLdacT6sChtZJdqtsu6vEnO588M9dEENgND8IDRd+oC1ux42Hth+B9bWJNfwOF2/7NggqI8eT7azgFPEkaTzdamjBx4Lt8/8nTz+4dlldm1LhRMKQIWL1xnMCb58wc2biivHL04WSoxJ5+EiLwQHJd82UIy5/Y62LB4NCXeEtuybmUQvzl5f2jJBTypgMv0FWFlJbGwWNbrYIJ43nDCtEHgMk0OFLiI/HFUchcM/R+Hw93GlpHonZTwUtS4RH5mcfrO7PoBSARCOXgOmuhFSEYtxlkoeASo1gp5dMW3rhq3a8Opk3U5Iuy/0+bcJhi8ZrJHRruu5GnSPiQbNg7Qt/seOyExxkoZjpp3MzmQ2c9educXqkmUqxp2IwEjt4KJImZTJSRanHdlf/DnkcpVNqwjtSfoItsWJ6hifUOClzuZr6nV2rpGct9e5ht1cnTPWrJXN0+psRFBdXestMtQ3trT99R0aoerHBqfqh0FhT/1TIa4fVde5ZthTxxPqywxH74HUr5oy/WrwbpYJSB1ZQ8LgOK6jqElmz7cxJqhqMudU1kPXs0rWyFGGW+hmuIepq6ZSUfEfWHqo0klwBF9I8EsCbOdHNO7BFunu+InqrIQGqFsSOvY7I7QTaNIk9JlfilXODCRCyX3fJ+nBM5HTS8rVsuOyvc+lZNXdUFhfNDimEvASQheCoQsBtGHkqAH90qTsASwzT/u35NxrN5/HJNDtsPn+N+2tlEzbuHTmJU/zck69+jzRrECpAk9yeke8Y8m8oXRvM1pjhEHNSck3m4izSbh9l0mYxF7fzCTc+FZNQvK23m0S8vEHJyHkzHeZhKnzNzoJh/q+l5PwQF3nmuHQSSgM+w96EjaXOOvA+OSzwOj5gfgFyxrmBZSJGFT6JNWzlsAPnlDpSE7OEK9lnd5MLyVCv+XJJKZMK3sWz58jwjDY1EQHq2gMCgcnKCzZdGcDed8wJjAAy0WCTd3McgQHpDtDl3J7LTxVhsbW4q7nIHMNxEHmGslQBWERhkXExY+0sHcW3RplV6vU554fn2qpxVK5xHLgqrZmNd4WHBZzuoXDp5L1JePrTGGQBww1oSX21N/TlYHpeE4Z4I95ZWCKNSbKgNmSohO4tdmrECzPFAK/zsFk2L8x1Kj7DA5LMRehA8rvkmr399dDi5Y7s0MjKott3c5bVX/zOItgFfhkFmeiCv76MSgzkpoWy5VZn1XsFMXgZC8fq0gnEAWKKpGasjtgnQsJWWxi7KSHaeu4NXNa4LA2Y7b+mbaqsm3aStCtabqmrWjW+asaejS8z2Zp6XV7pm5woZm6WUeGqRqbWfw19XcWQF/n5rPmKOkCQDbU9D3kcpU9P40hlS/uhFmdVa6tMx5vcZ09H2Ekb9V5bahzCeBW5ww0WmSo83qv81C1LFGtvu6CWiPsqe8gqlp9h/qnQrPKpJKl4B+4FGKPXkeSzDnxQhJU+wo2U+lXZlgTVRe4UozPLK0NMuMcZdeV0YgVqG8/k+4xO1yPKsVUIke0o5DUvXbLld49JiyOuIsNcwvI+V/LsGgs4oQqI+JpQcSJL2A/CWo/wghr6nFMFmbhbv2SWJBs/WMHzHq21w7xLuZunZ1IqCMUeN+c1ODD60uBH6wwCnE35VQ3yfnKKsiObdYmMdqN16rGaR6qsPr/fhXWedmhVYg1qNGgzVtjEw8Qa1C3xqpbxBpbVTjKGuubi49+Zg3SGntkFcornPPFg2wL6ENJFRCs5qdJCNZoLj5h4x8s43iudN3HK123OmNssTgGwnUuSyFHmQ05ymww8zjuigs/ZMJqFwpz/IXJxMiSsGQg++USBg+ULPiRFmmjq+703FlH34LmXNGwES764kYvWGDWzqIsnYTOUc4olagV29AEOGVROyplpWkKk6czb8C0lWdJds7jRX/Ms8YUpO3GK1lRlEUVSGkZ/aJanW7m4Nil3fHeFFeRA7Q2fB3qQLEPhQNNZqR0WNo0suaSPpE21sdKRpe0jIbaVB81GlTAGQ3w+vEOEAWVWtcXwYMUy+AtBVOjqwHMVznHXScXa53MWewgyqEFOBU92pFeOkerjy04VCS4qRHNisq3a/ft9i78WgrJAPq1uf5PEQvBTAzGGc1kDImYZzYn6xh5qu5B7jaqvHxhQta05iVhLNyioXwer2QlwZ5RrKyVKVFW0Lqs8W2yEfVruu658RpJnmJlcpNSD87F1+WBpP2Vi25ocmX9PQYkMdFak2NiuPP5xekdWMdh54SgJCuBQJlKPBqlNX2QAcEgUfNVTamh4rwTkYCdfuFcWnWBDD/ka4YVHClzbWFb1fHagmH9b39oQe/T24+F30aasD19srHxhaVQfxmkHCvhQxNj7kqxkdwLixWAYnRH+ja2EOPRtLSqQ0JRrlnYdXxC3k8W6syTWgEzUdJUVyfpjQpfysqtQmEcepuWodJMju1cDY58qS/ieJmGlb2rswWgy8oefcBJnJU8TqGacJXZLaqKAU21o3JJZ4T7s/+SK7sOv6zs6DZNXuUo8ipHkVfoA8P2Ysio7VFfs8FVxLbe1uwcZc3OUdZsWs4Alkzlh4rok8D1GfvcFeIwEZ0xJm587enFB8qUKKtQhKs9Q2caqYlbW96ay+8LpUkxuxMt+mudCDWyoiCVLWaUyXmpW44zcwq5UcIEiepONEkC+ameaTFngz7fDIBhKTXALhF/WXwT7Pei+0pXLqg6XHz1Y7j4dj+GyKp78mNk6Xlx9vryYxCVZxtdD22Q+n757UqgVYyu1QucqYz4ZoMrflibpaIuvT+pydkMueRWQjIa5D+vaDyOvwjO41jvSx7WshPH9uAD2AzkKBiYDy1+YTR+HwhtCbd9AaGAv5a0c5T7q5abDQ9Gmw8u/Ep6Rw+KKbowcFQ/YcI+BiR4cDwoC+2mAIITIjhYrYEkRIFocDP3DZx83vVjN7tOzhJE53ofgqmit8zwjHUks72Jfo4f3oOFFl7AojOnLyW3s/qSecTQgY7Ql3xznObD60tfgs3XrgTQVAnTXW8Ga2yUg1hjoxxICyjApoLyy5XwidSONbYkQXqiDdca432Mlt5QYLrZGG0VfqEqnEH94r4Kq11Z4a5dSWce4V4VPkq4twq3MVoVVrtyjIbb3gr3MTowDYhlmhEjBHi+osy/S7sgN1uMbqgDwmFOCrFpqHTiay8v/tI8PEJrUGFAjkxdmdhPvH2OpUdGJpsPQeUckC7whovm7U05sxxyyw1kUd7QhrNwzUOwxO8pE1cBw2Csb8AwmbB91YR8GrjGjgurYIhCl1pQTRJrYAmBLTuc8aHEJi0QCVtMC8TgOOvXSk8GW0ilscFxkUnDedbsnqiHrkhL0B57gSLgfPbiEBtWRJNnpyCPWrcUn4haVcPSCK7XPjzL+sZGMXlVktM6KkOlWFV8FhdMAmh82OSV/ZuHbEjJrLmqGUADgrrodoOI6UuMLfpyTLYYE9jXtyhMPe+NC3ErqacNnc/6axoaI263opNOzhXx9sWPQyowPje+SPJtHFrKxPK5nVPjOTE+99HJiY8UD/a5JIAWhUo4Af+/zkUD8TK4sOhaSAisdQ8rvp/mS+SffhYQG8QvgdU1KjUFL+SrZAEan9q4fF678FzlJvKWbLbqEVmvXhCURKsg6PUEzVPB0juL/nEnBrek3TGrV6BqJEPXHG1VyVgq/wad9xEtolRYlrkARFPjE5X5/sSsxhfHG9bYR5rxu342xhex5QnvBSdVlQ8aLpbRVyZ6hS/yx4mn+dJqgA2SzxXUdzQh5fzz9Q2n0+gxToSW/MAn3BlNyNKSVpeHkuIp+76YxlPw50bGTozAUKboT48Mko2C3or+7IjGh/wn4FCeOZ0lzKJMAJ4dwZpmydx8B70iWk7e3DzavrN4V/nx1sjdz0ZNma1YWVQrU5B9hx7bEkokcB4Z/ZCZFZjEbSrXHleSv8oSBK9hne+C4n7zvDeXQc9G1DAz4cMSR3ggwRDEHJU+JJ8QGVYnBIvVzJRQf5294WLP2ZFLlbPDhEMCW96sn1fLtPgKPzCqJ+lauSyAt7JCXxt9SkAYy7t34KL9TP58fOFn2u9PqzYkW39CVqIg8Ofy5fu6vFSJjj0f+t8Szgzk+2o/WFI22fsVThKhzqTr4gwhBwtRgNhJ3LDbc61NToVpdxDqc/kXWrZTulwHcZdq4jvIwRh63tZ1UfUEymc72OI/Zomm/ZxnRFHoHkg9y0VGdK/8/+6bOHQ6V6KPkMI9oIbrugB5lYAlFy0gdq/UaudLCFePhfCDtGPLxKBqcokqpnZN+FFur1t6sOomfh05UNrLJVUA64iEA8vYHOGEP9WWQDBiMlsE8zI0nAPrbg0HTHKu1eqJw1ptfGpfvp3efiODNGftN4HBwzaLMslA1rLjeEoeQGZVwvXGJzmeixtMJuJ2Y9BRwhFmn1uR8bnaDn4m0fKtbhs2SctTML4UgEwa5+5tXMQMgdfzS1YRMfZtmBbbeAfSZ0u1GK1eQzj4p0+ZpK5bOcAhZjWGDiEI+3QVfxTCHnyUnwbvg5+tGd73TvBgMO3QOpplJG8Qus/gG7qbd1ReD2r909nHgRD1e2SRcAEedvBZI7YQ15oDkv9tT/17p0bdjBQDQAcGokkwSiz6QVDqEWLtUkOVKuNa/AfvfGQE5QX8b+P7S5lJCN3TE7gX2mN7GLHYSytpMPLZagiesx8RXIcAA97j2H3Cf0hgOD2udmhxqP8T+n+zjCKfKMmQlIuV7uNic26n6R4ZwapB3aGF+igMa24P6CtS15XUvyEr1q0sFuDg/nLZIgcmGJuCnMXuh7Kl4kue07rSQndgiWjboicq4P0Z6TCCEpNvUOMACguYALWSMOpsW4tWB34g+UTxHa+HYjvMR8Y15M7Ud3bnZCWWkfoqNumqxwdustPgzMzXta3vJ2b3TZLapTfeLVH6afLVWZP34Glowfa2JWmCWlsii/XX2JaiR2jBrJ8QMBxsPFpLjpf9nTj/HQzKogENuEv3WcYb6hKC8adl7IuARIvm9zMjlpT66F0xpeKG4uWeZCN7IUSpL/eNY/KGHNPfB6PPb7yN1QQrraacUlDSMrWbnEDhxMhie8U/N5Xta5WeBctWpF/IOQBK0U13lm+zijLFTr0mY3Xmz+nxWfJLNqLT19ve4pQ7W7RDwFwoSXnwI+PTryWhDkfI7tdfux3s3h3CjCsLG9iut19/TWLvN167HU0jgoVErQxczU5qXedV56x68p8EOWc7btvUreXPK+eKXnNRk+d9ptbnVezeQ+N98jb/LI53n56QFtOjpduGuc/J8DIStchrNb8wEyVWKFLIb8ImJq4aZ83nktUXB6JJxEXb5tAcpIaIS2l83ETg2zvf1RGL1OSGWRAT79oDrXKkxHN/UIbZ5nBd6b6cZhPA4ci99TV0oHWI9Ugq8gywU2xFV+Vi1Z0F11DTwzSBbWpTUyVkXxruDeK9XIxNn1XASW6Cqk5L1HGzqe/8qAoXqSxVlR1QIYpgC3Sn7q/xZCGLYQIN9jqLYPZikXZGn1TipUO3ZCpyfW+J+/qF8abaz/rBTdl6tQ5krMOOTCJHtxGzHRkPZ0cWI0BWgAreWopU/wCa2eXG2lP0sHRHSjfiEbeEqfpQWQRFx6+Mz3l8+THNTaU1W/G4PCpzlfnSfvy2TnQwA8ni4IY3iRsWw0V2oUIXYnwOYfF028Pu/slYuWEO2hy9KL4hR9fFN4TQO5bynTczr+L5Cp9+H256Vdog1K3SRl5iTeJmXc2jkQSsdOIZ0SNq7jtbro3g+Wvjqri/FE7uR/sMTLJDxtTAT3SqIWw1Y7+WWTZ957d/4raK/4+lJfRI5b6VN0hYTRQZLM9rmmXItBD6XkyDGb2xOnf+K0wk1+cMXxS5zTBWUjIit8UkVovx1ykEsdyewiWsgP3cVDLGfc6rc3rJu3W/5I7isrgjZ6ke7/AcK4uC2XW8G+n7oy2Yw0dhX902c1oSstaXt+JbMTFK0wxBUaSooEZ7CZ3ZqGzXNI90i2XuqxafGfQyOZ/e7SOr3yFoot1UYyj31RI4V3j8Feo+4eotItDtiJAi3Pm67GV6iWY23UPsZYfFhjR72d39T/ttut1e1jAcM5tuLYuOnAJvNHl8YQxFvbbkmVOquzUEbzjCblnsmsWl7yo/hdSiMbNGPRS5i9RQFM4srhcaakxrI6RnuBPjMsqEQ4khWYnif6dYOj0yNKP5ldpN682loPdzzk4JJLn7OQZ0g1mGHJnN/D44QuoGhZXbyBCExf2cURkJXbIv4ov/a/AEckQ3jdloEXpfazEKeSJCWmRJHK8JjhA1I8FcGdI11wUkXx6LeD0SUxJPCFutonNYU2eOG1Z/Ao4yfQSt6SanCuGBbH8wDUJ25WwUx1uSPrENCJtvi8YW61PuuLqHYTvcc8FIubQZDrneKBtpFGyg1WpL04fTaknQlhuKBq+3moxswY2k1Tpeel+r9QK18bZD0wJ66K6uyaUMNYJ85kFlMczO4GXVKl2Tax5O5sa6MUTsRyKjxlvXmOWEUFa0TnzwoK4arpx5pwzh6JHRC4bbxKEBtkuBycitPU0Me25Ps5puOSvua8of9PLBfCSDrBfL2g1qmzlPbwVxsttuVi0QlbcZ2noGciB6/nGB9TAAwjZu156P3XJ+ZLbRHewOxMDPT04NN+y0sd2N9AHlO3rbTqHhcLpxusCl9kZIWpMbcq/1M8bBZhOERROQqbqKI2T/V2VorI33fwvcQJLuZpP4cv1cdzO7bGbyDlftg4U4Yu4Wp9fptZbGZ5m4/Q7FpJ9/UraN82EuZHB45rRn7nfPwLULY/4koLI00kriZPo81gauQuri9YUJVjq2/ePTWN2o/vlW8fP7Ks6mk4qfhFt7bDb0+9/1ttN8iZS/vFVXZi3Olu0E7nGPsT8n+Hk5bSKt+PVS9vhIbpt/ZHGcmIa9N2tqYKmMxnnW7aPhzCWFeExib/Yr1yOLBGlFRjDA4D7mn3CZRu0XOeWo3XH95RY3ybOuO2JxGhyOiThoDkeEp4sT27bDA6fu2eHIutMWp4o42OdwrIiDzNk+P4lm0XdjnEdfoCh4V499fF0CKA5ZprJfsh1IP5D1mxZ7uXadQnDfpcnYns6abG6qfuNL+1537f/BpX3rwNJ+35FL+wR3kE+gx205kxxqQ+PBKeDaEnk3W+NnWpQt2fSsnlU7I48kA82di7O0CGLxRPHqwVnahttDc8Pt4bsON5yl9zzcmrN0Ntx0loYQzuFW64hek1qZOcrak6OsPWnIWncYhz8036IGed2lJfW1YjZxwm9l87S3T97tDbm5mW0q00LtBqUf6HCeG5XVNIid1sXF+xsThf4btwFuVGqtxew9OLgr/3l/GVfM14bIHFTduEGbf9iytDzHVVHxY3MO+iEWvkeSS7K6NBer3qnBo4gFkb20vbgsS3LMgQGHfA6N0Q9uut++s+pDylfJtAhHXDRDdzdOVE5tzF3KS4i+ua2Ivg/co88nIZdndp6lnZsJPliCXw17n1icMm1lsH4igJHHqXMj37mEPY8xdKn3yRnySG3f3HkmLxst6E63hbJI+tZfaViB2euU35TV7yyRlLNz9yLB5u6tLtbx7HY7jIDxxLYuLwcI2mJMzyz54XlIvsqW/zdLmSlGt9TsBnM0O51GLSMAYrBL4zjZTy3TrQdMrhd0yQ7UMmaF6tQyNXKaokZLSmTVItXnqiXwKdCNjUQALGz83vpoE/qQTNOYM6z3zltxK1Ygn6x5QniC+yCUrxBVZfo43lrnIeVowhIbsdlt9FgViEZYuXhrKouxn9Vj85dgXb9MNoMYe4SVY9QXjEeUquI1poHCjxn8Wep6wfFFMmAoxX5/yDmIEw+cc22bnXP3L7bIiIqY55OroHKPZroO5e4vNU+aGTgBm2QqwLaUgV6aUqO51geT8Ie0O5PNZ+L0T0hyQG4B8QexnPCHxE0aqBm1svYH4RT36MmW+BM/BZEPIQupeJRAylJi3ZGHiWIXqH1gaWyju+IK+tJ4NwxuWxrvCYPblsYZBtelUa6xoG5dGvFD5huuQF2jd6yB8QwgdU6BqFNzzSyz+ZhKjQU89BtmUkJuH3eZ6gK1w0nosWHX0uAkPN7eVrHuIYoqHo+katGiJmLfzuadbTMbW8JxcbfSm4fXtwH2Q/XcILIf33t9pa7XjrMB+xo6fx7tF79rgH2B6A/AvoSOzEH2k1CyMm43jw1Y/cL39UtsE9quIajdBuwzVEMjXVGOhwKr4xjTdOAYAQfHIlhbuNCSt0onofusujH1U+WQAC1PttyI5upWj0843utVe3A+aT4eA0fHPIoxC1U1fiofGpchPsFhV+5BtoeiGGexGHOXZjEYRczbUIw5CooxR0ExwtHQRkaOKgjWo4yRTNegGAmIaijGCpdS8+CooRj1v2WTEez7zo8YIyOod0h6nrjFJF8HM1hqRWNIQ0LPdtdE0s9pGA9lSELcBormxeSKqHmvD6BG4WtB24BsTb7PwpgjlbQzIICSd0vYdFjCwyViVc0lX9Ph07z4z753L35pePErGxt/c7l4QZi1lQCyY98bjMuciAP2PSjDK3sy3ieRIVHxSZRoCukCCQlOZXfLDyhHxQnr2rWRnEaoiorHyv7rXZVxIplUug4qFcpcYNWMGCVaqPCH4Ew2i7yllN+A1YpCMhPRjChCiGURyTAgsqHlwnUNAKSVRI6NQ6UlT7hanX09OEd1pBlMv0nekonI16a67zU0Sq1FJCMil9+WBgKRa8WKhOYoyL714AObyPX1vKCJXKD813k07L2NEWOQ+FfbvsFKsh4lU756jzVCy2zJrL0Kci2/oD6j5yiLOZegg/YAl/LE5+PoLrS7iUOmX6QDZK8LN41JOn9rwSyded/1Cpd7rv6iAsOncBY83ELy3cDn+VmPZaeBVfbO3HmyufbDV2d34BjsZ28cqEC+NtX8UlhJ/K7AxR0aQa4/WCjlh6fmfekLHnfPDyv+ml/yfPbhzBI3MwuwLpo6BgjWWBKwcj+PHFkfXLggxkXt7nry2OhnjueopaF4JjaLsnkl0Xf3hi86I5vrWyfhLLmBVxQgO83PnYKYM/tP7Gx8qH1WO2W3CMcrhiFTz5tmpqXLdTAVN+/GB9tjUNWU1ySMN6Gwak6NiIoEcdxk+8ndccPBc50VvsDwCZJ8tlqj5WOxKYa3C+M/5O3JODN7+0qJzfa7035f2vjq1milZ6MFNz79wtBBCahcmP6CKWdLeQXlXNl0UITr5+VxEOQZEL9c2QV/WakXhIM7meM+j9imRYBJ/aI9A+BHPhO7vOYC6aIqM426m6qaCzV6WjIf67vMMl1H96BHodhAxJkQYZg4I9z0Zg2xKcmJyPufqWJBJFSxz1Wx16vY40OxHt1rsVi98vvcocXi3mdwVLEv9GIxTHn6E1Us7D2tWI/utVj2Wfl98dBiGY5h7y0S31bsS1Xsy1WsYWJV7D0GjKW4l1uxLx1a7A3fT9hKkJC9WDmaOf3Jb6a2n2zFvnposa/4/jer2Dd7sW9VsXeSsFyTTC/Xo3st906ypXBAVrJDCn7TEj49qpL5zZbhs5iMPP+zyLNBJr5rQSw2P5uCOEB8V0ksm3MlfTrTBqtCiuK31ZJdUqr5899UNX++V9O91iH1ZH3pC1goPBsrVFTor6OS2OLzS9UOqWI8AptVBmQEPWlWqnfmmxk8pmT3F+3kkLrhYVWzqpxLVTVCY5L16OuomklM/L10aNXgIRjWSgItqmoyqXP64W+maiyk+SXi7pCqoUy7aaxAol6sias4fbWKNXlWFdvSaN1TsVdbsehshxR7xfc/GjOH5olEMWm8Miq9oiyvyJSWzbd5ucP7VctYmO7Zi/vWYVFiK+NrGT355Z/sb7i3CqWtw95WyqJll7bW4eZLGz/15xZ3K1bqi5UQvcx6DchD/MH0rajuSH6zp6K0zK2JKJsCgl88jDtvZY47D5q8cD82JFWZ3dGvAjqrmKJhteSd5OusfRZHLz5GD+YINjzwxY0NTwzHStjwdNAWG55GhytkDZv+l+iGgSCztoYUyaiJ6c7AbsgZwMzqW+iBITJ4qzFKuOcxBJr3CMX1u+X8s+OTXJ4jFbz8XDJ62eTvm6b7J1+A29lLRfnxIHtf8Rq11sjeIGZRzspGCPFS2cfjyHx5suGYW0mUA5q8vLyYgjSebMwZT8h8eW8jMQEiuJ7CO1NAJ79Mk3/wOsJ2siahOj1u3ikrS/AeEztkeNul13mRUGzbEfbB2jCFPV862pbNTdY26UDHi+xAjagEJ3Ph2sJ9Hn1w4eLjC7vFm3immlI6VmP5L9lPQVdiYdh5oBFSqfukN57sgUfyaU3wabu/ObJV7lEVSqt8ePb6MimJqYkSlPCwa6OXOGDfgHLLdl0sjVUFAWoAKQMidrIbH9IgZlVfujZaJ2K09gnY2+3vtHvbAOIG30qJ44Xk3jSiJ6NhvNr+Xr2VvknjwxrryfCdhBm3jH6sWLHxtbUg2fAImUOxfb92h5PMS0HNJdB0FFcjPlqNGO6Pq/uit+CIgGuGqC1z26YREXKrQyOuzjfi6oFGBKXXXw+RBSeksIx4s9HU0uWRXNysgH5Z7BgzNm8Qo6Kk7Gz1+mrhgkzxs1k/y4mTycbkVO44wR3q2vyCW1NsnChUVd2f4CBj4BbAboNiaTONwBDdIhsfAdNxynmnyK3dDvEh2k6r/B3fpX9wvBMvf6EhdVVabnLHy+fC2MOWBL5Xdt+W7OmZSvNWRxoBC8vLwRs4rcNEaiyMzo31A1heG+eked6bc6Pfmd3a3J2SECUZoARqcZu0e9Jy7S7z7bHzEKxciN44d6q2qRGZ5fynQrJFT1RIdlPoparHuXLE5GEMld3VdjBUxOITg10fpTvtFqccltbKiPfpcQP8F3oMNqfi/TAAcPPxBQ0ZRF1rmTl1Tfe39pAAQSkhkvi5tH7audo9+DQtA5zf5mXN2YWVR6mZ0dWcQu0ilS5Ky2LZIWwVrjptkiVq2u7YBpyQAxij6KnpQ7enD8V3bBF5WQW/hvzA1MuOl1wc0HVEyxe7Qae3e7JQSh8YseQhYj06/tjoBxORaZTZQ+ChYti0KwIT/fBks+R/iORh9q4kJwhihfEc3fcm5Q9cti3ir0m00M+TRxi8wZxQYwrUFHONvPGYK9oHRj9IoI6B8IBYslkWbDMawwmrZM7fEnd3BqI5oRwAZBPK89lYtGoZRDATyn7oPQrlWRV8/T6h7Fp0hBBeHoTwaoQwQMEvcVNIQxqUkazgIogibJjcEE1wdrB4ZFYkqHBYsxti6HSf8dpUKu4g+ToyYpzrffphSGlZs0LB0KZieXVDZc+4NxlQgwqEwna8ONdOnmbJPUcrnZu10uVze9qJQDWu8j4zBSdAyFnIyy6T5r6bb1rMQSe0fLJCJ99XXw/jPWzLFe0eLqknxqfTrkE7Z/K40JAX3ElwZwly4lPckRTw7SxREYDiwUuxaPN3wWp3X5sA+IRpMzcX79WTE4PvqpCSrwUOzAMIii0i7yq3UvDNQtqMFCK1eYLOBrzuCqAW0Aq8Pmv+ng/DXxzXR8oKzv2JtlqnrKoQFwrO3QCGlBBa9f0lpAptxQAQVC/3vaW/7Xmz+cN5s5uaHSM7975u++DrKpKrmAmC6d73SBr88Gq2R3s1I7QPq6bwi6qmw9moqIKbZ/hJfcfwQzocNvxOxB1niipjR4fht7l3+AWzY3z3TTn0zR+NtbtRP8EL0hLHGfXfuX8bIH8jDMDZ7oiVqCDbWeqYjZY65hluHMiAG+4NxZ1/Uds3ek6SBEv7ArlFnMX2UVMbTUS9bpL81jyu4zMQf5w/m5PT8Nm2kRprp6s9gYQJlqARSPDFG3aIiOkQg5baXJFXqV/DwpgnKgrpdLPRn26kySdRXQgGpjWN4vZBc9wHSh8cWxiOgaWRzMME9n1sNFSGcZZEWtLdwY+tthmcuyvGwSBPQ6H6wNwcX2w5d3pEj7hTlWrExJu16Xq1fuAG9ufGeGOSkJZOu16AiXBdRGlhQU6q26LNjF7RNBXgCYOmQlaN4YYJluSY7cc7z8bHx0oYYRD8bs9PYfo0BPIR+Sl4m0DUls1CDadpFTj5YQyqxPMk23ALxLjpe+qcolwViLbCoVHk6OXHFmhZj159LIQvrBNvXjPkWfWFoOSbRDFLcyNnGpzAly9WG+t2SVv3hMlb9in/QKvDSM4KsG60otMXreIZ6eQdu4ntrKXiXtv/yNYnr8jQvEAE9rf+/OVZ669/61sfohhc7vtaf721fmvfPW0+3w/pm7SpdM6JN67xbwuXWYL2PDP9SYJ4F98P1UBE0f2tG87Cs2Czg3thUhi0+jZ447NhjXx2squayB8P+88VLqCNtonBVEZXI4gIoA/tZdW55yH/WR6fCuYlnX7JoOHzWStVJU8KdzexC/9/Zo4rOiXxKleJE66Z5ytGkcVrBY2XzqMUTYwWCOT01uXzWS4vn1RgZj/hEW/yA9RrCNNGIKEI3N6dnGzqK4LRiMAQQgeJo+D2vuGOvmPI+tdulAREHT+lEKanN6TuV7s0hJJP4KzMQXGPEOoCHU5yZakhSK+Nz2bTKp5Aid0JuYCqQ2+A8Zn26DrPNHjUIPqfkxpi0WHKDVs2ue3a6EeuR4Sr79zKF0V4F/eOd+r9aZVdZLyvtXvUr7NPGwPB7o0xe0nPMrVImqUUmkzp6fGgns3fRDsywJDTmZnMvhbB0KccW6l9Am+xCby12ZQLi2wjEs4tLVxypyyIZwL9c8Sz68FRe1ygfqJ1m6c0cRQXJhdKZ/ZjC++WPfhMF7xH50ry8eBrTMHDHlzXNjrzzpi+MVSDzjhOu7Zvmm2+LlxDkXbXRT1saWKz2I4JaWRIEw7aNBVfo3J7f3p1+qnlVveyQJLNQhe/aT/S37P6uk0TMVREij3sN8UJdkg6R0D0LSkrw6xCb5xrNQb7Fo6+y/7ylIPgflr/vfmEGq6aVKfb4qFWKZKe00kxxK8nvI9Tz7XpYyv3MZ3k/JXq/Xr233NjWnTHbEwr9w6OaaK444wMO/TRYzqt47dpUdk7tk8kBWi/fi9jHHXtiDG+evcxvlxjfHVujGseXTx0jANCnbMzHRzjnr7HMY6dsWXEmY3xIadM+4rWp23oqnmmYcImY84mQmxmy0ePypZ5pq3yOyXfFPsGN+yk87aR27aCMfNl6EmoQ2zi3eCWpN5+4KpWTXkJzweuw3LpfdafpbIZPyTJL76NZCBI0qLxWWVyzC+1HOdIFoZojwvzDbMwaxjGg5wxlqGtqArIV7uXx75xsia7Hv53FszuHpaik6E8dRapR2ciRRyfsXbtIpcWEfoJuIV+sMDO2TKy3rl/iIIZclniuaIyp4Ug0h5WR9z/XaWpFBNmqnAEIt9db/y2Uxa8axT42njXmKJTfCy5//zcB9gdmvDvS9OFZ7iyNX4gN8SoFTcEupMDzuQEw7Bt5TQxF/ng2xHgYcCldiJ9LQRhQCGnqpCRhcxu2BqfKhLE/MWK6lrGQtwDQtJGXNVu5etbq2H/CDU24j2BVV2GG6HLNx0xvtcltlGGJxeFfNTV/Q6MhCpiaI89rXJRKimaPW2AfUV4NJG+tceeBqehZDkE5IpfKzIT7GlnwhiTTeHZ2hSerXQTUR/n0k2czbfsH4iZK7OhSNY6rrbRduA7ssKsxVRz+WSlRoRm6ExtdEwCqWp08/J5gxLOlyqTjEId2IPyZaq892VrdmZMaEAbUGW6MJlhic2TfTcs01QZ5JzhmeCHSUL6dZ8kJIdwJOHKnILd5aBCdbwaIWfLMTuy7VPMDola3RGiCjU9PhJfgZt2ZjaZ58ZPBQRbUm02ci107gZ43rl+8uO3wzmvOsT5BBdpN4SkSVdScsLgTo8X4CVJE+NVN4m4h7AoQeObpKOflOmsHHnjlflhuDIbhkY8I07hCoOBIyFoFaUco4ArlgQlRNI5L2Qm4bCU/wznoF/lLAj/arw8OE/EGZA00YO3tDjcLBgogaP3+kUYBPH5H/iaJASiDbVU52v8nr1fozbdvsbpxYqetwEcyNe95QZDv0o6swchcE7sb5Nv7paqTf3QQNvpsXpHdIRQuPC5rhz/YiaZJyLDhF2PsUbmc0v/4C9yaTkXnvJd10bU3jtZ2vxBafMHPgp/AH35Q4CLP48GZTbCM1VOxPR49kxp3Zc1wT45M8FiS4oJdpMTTmPcI5+E66QvtZvzLb45v9QeGxPTCnolycjowXINqndo8YmDr1lBbL7aqcVxCNsj1mY5eZPm+Dk9fnpyE9Q3Zw9cw3jVTRaDxwf7jMYpFYNmUuOkEfc7idlygf/d31+6PdjSyBrUTJ1rXUOlEX5OTZffzyMo6X3VrB7rmeK4JAKwM8/Myu7W+3xEnEhVdm04hqJbEXvLNhTipKkhb07OhPEsRDyOyypOo25TkJR+RViTj4u0WBmEx8pk8QgLgEjXEgtNBT3ECHPIXWUCEF1qqid/nt0N+G5mfFLfcSnQSVmKkE6Hpn2z2Gukq8s3qGKoJ8IObkpn9Dv0vK7kmlKgJa4LVqDTp5I3OZXdugdLBy67AzE/++s5uwch13YHciHF6rFYVTYKa2b1QMd0Hp9wH3uk1UNvISuvM79ZPcK9j/kPID+6a1k9TpTa7+lu9TiBDcQlloYaMllBFqeDNokqqqWkIc77iqWmHIPVLikuw3OlL1/Hh+XrwM50vokO7EyLl3C4HkxnFVG87+2tTr+v463v9s719+KdYepr1u534JKK9bs1pX47dkBNrZ1rJjQyeZSHVT7u3RjA6AsrOxh8+dB2cn3PyRSb84cXy2Brs9rZ0fcL8abYMVJRlkRLVJQ71IRp9e402FEyk+ZXGRyEupeTYy41Eo0ba23zYZaDMZFO7VK7X3qzsh2Pmg/sHHFQVhlcTsIw6y474dI8Q4qv+d1Uz55jkNbn2gkMRJ+Yk+D3RQZg4sLF1AO/yp8dXeNGEW0eVDlWZypHMk18AyrH+sFFPl4GQ0r6Is/hvkU+NEkHVA5YseZUDgPDkq08mIb6oqMwDWGMicqBMnuk1iF4vmkdKG1HaB0Ey+j67aoHb4V+VfrWpn4kP1qTiNsVwFK660Lnv3NnmR1rORnlwGPnUrZl9zCVZL7CdMpxkUhBVZisOpUuUUOn1J/vjUKD0mJL4BaOQaUUGvSa90ahidzOGHs51OYzjIpRwsbbdYyK+sg9YVSgEG4KDT0wp9AgyLtC0zgibMZSaLKPa9iPONH/N3vnHmPnmdf3c5szc+aMPceXxGOP7bzneJK1s3bjhWTtTcImx83FyV6yQEoDpSWgoKYz6RJ7jYmKN55lTTAtrRZ1VYUtbQ1a1Staq6HdqqECNX8sEqpY2AqqquoKGYQgElVJIZWibbrp5/v9Pc/7vmc8duxs4iVAIs95z3vey3P9Pb/nd/l+62qN9AsH5HhVlNfLSbIkPRKH5phTu+nQFGTxxDitW/BdZXtSROOz3F+N68U75piG0MReshoKX7ZaD/My2E7G/1Lrel4httVSGNvRyy2FlF7NIkjhqEVaFm27LbClKrwhlsX6hpRlcWJDyhBxJAetbxhiP8zS1eGzbkahTiTLTGr5JHFBb827+di+Sbbis8jsbYFF1qoMMDmDJwwwDohd7wrspInDOPa+7mGzxBttYWN1eYzKTNqJpHMxtE0wk7aMhS0lmEq7EdhgmjrSj7ALiZlHzwn+idoXZ5jlL8598xdj0QsHAkUBqKQYd7gR0W1iXalmZi6ilVBbEmPw5ppI91V/5ppkH5Qj/LxhzZV6OplOXZlmrow8p9pvfsOVmVVlsG2kfb4qIwKS1JnpFetUKHVNoHSHWLW95NIKPRXSvqzQqXd7hfASenUta4SgfldWKfY+a62kloNrT9qyVH21ml593VUdOiym+rpF2InVV6Mqd8ZKoEsxeGAyr3mVg4CFhS4ZcMYWu+7gQ8oyl3h/wUHQ3f4XWs2eedJJh/UORuuQUqmcziiVK6OVmigniMHYx9FpajOpBQGYlrQ/E70hVGW8RBwagFWQQd4lOC8qxf4qSXFi1VMaFRH2tRCNdo6kejNcfWLXE4d1znkKTltD6LM2OBbctE61hAJ5La1bC7eqY/aiTOeOyULsRU5atNWdYdhfVTYewc6OaEWeg2+VAjYU1c3Hk+E3MIzwFwCFcGYqaqbIsHW+PgU02BSjLTQAj/kUcf5JtZvSqjzEIiEQmWdUsv4vztBXkS7aVt6s+rtWnCumZFlvd3E48Pk1i8W5gAuHbYU3QJ8k7hBntU2sLGVItCOaPUoW1ruCKDtdseArlL+2JOcXx7cP8JOnJS0RgjMap4QRzGG0xO2okkpldfwjZClzSn9VDibwhMRxK501/7RVgfb8lM6nldIsk4rqLAul39yIkWDgvNR6l0QeNW9JxdO1KXUgwsvcZzn023Sahq7gcG+uCCAsawVIMh7pqghscY5wIBVX7/ZjIapXoZbSzFuznvsSEfQEU1j5AiL7nUJNFzMAnCBRCS9ueYFe1T1fkB2HUTK73kVfQK3SRedoRKHbSGPSRur52cxM1xif7QlAdYEOiGufj2vvqz3pIqD79pddVNuzdfPNTKR088C9x+8vx++N8cu9eIGMOXFN9HBUs2pyNBidMZLDWdczIefzoMglOSt0lMDsXtv4vs6tn+5eozJEG3wmNdTZaKjPrtuaP5su+mxc9Oqai9KjXk9XveoZ9cvrX/SldNEv+6JfW/+ir6SLfs0X/fb6F301XfTbfFY/AZmnFOJ/12xNiSfeSGkzR4qz5xGQM+cN0JcS1p3MPh3A/xwX8YGbiQVEiZuPAE9lyOatAFwItINDEs+Lblwh/ARIF3yFGPmnV0QObrhTzUPHue0jzDS/3HiDYPhRBgm4zoWifeFI8dyZFDCvaP9Fb7YGfyu8Qta6NzQG96nC+bdbIwLbEi/91ux/pklG8BhEvvFpY/rZA8jiJpgqO8cYX3AXg959XEDHxhZ0UN/42WNjm9VAGH4Nl/nqC6z1DGX7wXQPf7gHo4N/fTF+Daf21HgWi+fqi2/sAMh13DGfiZYjyZT+l1tNEQsUjf1k3vBKwOSVhyuIFuPeyAvngsqS4zOP0xE++CE5SUUENx/37GmOf4d9RkfxVt4O87ypk4K5UWxne3zPsSFJ6gEGo9teYUmOnN/xiQ9taHP7C1DFpxs7J5cpUdGJ27Xy6gHKdDpxPEoovEbaj0jScVtrqiIUV09/QmyKsN7fwxP1Gn+r3aZZPwL6IEEUHzFuIr+L/TjqLX8kacja2PM4t0hjfI+M4aJACYwVKU8oCrqxS9sfj1rA3/px5cNfqX+vojfrXdim79h5Xq73/g6vC0HzZPCTPeGgHA9ITRTJv8ziiQLlVXXcMVZh2E8GK0Z6wPQvBeSwksI1E2ENPmxergR80eg/12n1IhWNlZdMtIAVeibouVZFeqAXRpwBGYIrOWmQJgrAJWdvyayl3NQMERHIYBWj3H3CWg5woidGJmkzynJga9ihzdqmCQufk/eUEfnfcggVSB6qi56nzEbZ/tyVmBuMTa8Mao3EoHvhORlwh+xckLiEn6RiHTUBT0bf7qb4T6laT3qJNw5NakTpKm5C0Zb7Zu21owyqEyn7erF+eToBXwnbQN8lJSiaZm60TWQEG17CZVQQORahfa2lwD927KSoIxvGCu9s6sb7KH/gX6XXq+0oa4IqMYK6R0VjsC9WogKQy8AUyz9Gdrn5ncGCMvxY/FRCkp3i1VrH++9NpOxPxrr1RMr2T0PNKD10zANO+1902v9gtJ4kLNMMVYD+R/RUh7oZf5WDAMIKVDQpLwqb4o0WDrb02e2f9z/i7UkGmNZKf5tG58GV8exDfBbHx7+r9JeHjvd/DBNeCYuurh+1P5Fw0wQK7hWH735xYEMhLFQWsCKNVSs4r4yAqe2Ebkp7L9/HcHApuJTe4k5LrrECKDFQr/7YmdgBMD2KzvHx6qd+7MwzzHR9ENQUqamSI2wFZVbmQ+MLhDUUh7AveV93abkM1RY3uVUqskdpKBrL1GhwO/G1/Yfok5jEUtCd++tAnsc9hM5IHwHvWUYr1NvB42YhAkpM8ouLNokCRHoSI+HlaE0N3IgEFOIDVTPbVvPESsxJ7hwsWaw01dYBUapvNgI78rHtEBA1YPqqKBIDG1Fd4RGqrqpprXbG2tcEdf9pz6slyWhqikKNexX1EE2hmawk0fSgdJdNOhHNaSOSLvRl4ZDTr2WzG+0lP63+LDVzIIWmR/GmdH/qwtShl/RkNcCiTOv3IH0mLBXm5beQk9v/oOcUC7tAqVgyX/ot7JIyfEsB8KLFTkWteZIlLVbi8fQxswZpSj4UO0Ssw7ws2dNjejGaNIAZhFcsDUNJvzc8gcfFA/zpPXA8itiMInYaexoAk+zh1Mr4aVZPs4x3+cOomS3npnE9bmvu7M+ke+OAeva3N/YoJ4zxsAcjo1QLwuu0CvX/pNWcssAh+GvcSnCKwkcO9CPkA/jnoiaMYCCRlosMMViUcTwF4J3cOxpbjG7XLSGr53sED5YohZWhZPGS4oYjyo1v3RHgIGaqAFfAI9YWfc5FAHG1xUdLkYykpoqUoxPC60X4VzleqkBiWyo0B+OKHIpiDjCKF0sTr/K7a7cqonIuKFi8lSQUJDy2vJqvIit1ULFErC5RdDHmV0CVkMV3NXeHC0HBcLyERcvagSEIWv0vNFObP2rjlmCyS5hWPArK0CI+h82ukY1YtaVjs+Fdgocv2Mpp0LBrhDkMvRxJh3KdIOgIb5KSoDzuTu0uTGH1uzoCdkuusZSZvl8puWoIFZWS/tupVvdZ6VthrZheHj+jKLsBVbVSTk66BjUgYMNuWCk0NrvOEH7jjXs+zerzLF8PnuVM89OjznncqZ96jVH8/+at6x7pPFe0j9x99ozC69DTGisXAtA8PYE840+P2kc+JZAi/pv5Ht/UPJUISA1e5B++Q0vMkeanixa/9Y/YJJOfMf1do6awNZsXis6pEGyMvzMfk3BTueLeXJL8zA5lOvKGUxRnxl//CTkYjiD745SKqooUnY+NevhqIrL0lcbD6aKwV/HUeNZLjTNFjyJEGCsmMpOo0lnaE+DWJPyNhgGcO/jVxvcuX3huSAYFE0GvN1dAMXNhNP0c4vglhVVdoMlkBJt+Lu2pvOsuprxzB39NfxbOHGl8B9EcXoXj4dpc8/Czw7aKmazpmrI8tLlygSaglUYdHq4NQudsxB+2ZXHhKqtN9LXaik9W++g6hSSyp6v12Zm30Glla63O/Pj63ReqnwHkuuVTVk9/mmfe/tyZonXmP32A5fSr29qbTzdPtY3ywArR53ImMuYWNcSvjLYfaXwncrA5niUdgOmJpeFzo+avDLcH/MWqiCP4dUP6lbO+lm0QIYlCClOG+rHRYJFQvcH9RPUp+zEX57U3Gp+uHX+7lQChbA7A5hSqoVkeBkQHkFwwGBB6t6fJk38CLbQ7/kU2e1NgDkNpyLcv+tyvyNG0qAn4A8S26AY/Tk9iWH2CJ+kL/x5eDITePrNT4YRJJeuP9y8PntCCdm7UvK+R/vuBwO7VhKdGyIH9evFxgiF/l3DwxBCWvjv/jysjT05G5l0G+MV6lZ73wvjn2RmMAXf0/lakOX1hU0BkLeDCxkcXcfo4j0tQHe3Ys0H0I/8xC+SLP+fn/OCXvzz++XoZI+CD+z+siDqF2QHBsTEoIPnQKZTAXcKpHO96BDOFs4zp8a6dbRgZhosM8+0mEunewTsXnyu2nyITaseR1c/+0Vfbq4wFHzz7yQ/asBb3CrQwX/KoGdo5DyMf10hVxGI46jqvWudln5YOqZZRK5mtXo3TFX7ruPFw4JtG8O3sePvyuPdx6QBk84z/oPHAcAtVUFghoSNqvR71cECSyRYJEPW+rLEYhGAuUrHh5PBGGFM2nCAG2wH6Co2P1lVpeM6GkySgh6SfP1bc+JTaTo4QFpEIGq8e6wiyyEd3CyzLV5CqsgG/m6oCyDjQyjTBFsHBKtKOkSksT9KOfrjYzMgT0RQxzKEfy8Ct8gv3HVHFNeMeRRjP8jZbQ9mDW4EPshdQSindLIgwanjle6k91DoPLq7w+YeNB2i4xoPH1EIMgPTAcW9FTeqBdubx8ed/QCPlqHDVx6u/hgo3N+79Xd6keIYNfjX4PtwmbN1pBpQpyGafUvBFqL3hIhIxgmmDhNv5cdy209wBC+cGNR+vfyCIOkV2gzKVxuq9f1UhE9E7sjHMKLZKDviOGX6Ctem+ZnltP9138Z508Eo+eO0emd8eWKy+mun45Kj9wKI6E2PcAq/fJkhjPfqADBALn1Piy+e0OYf8oZg3hbc2Cgvniub3O8iLFqb4sRlyMSNMmIh3naO8GsqGKI3B7vN6nBrD7RP3vvGPuTdHDV971+ZWVCWJEO5qOnVp65mPwBWXZ5SwXD2jlDVG7xuxFT4d54Wa7YXBT2BoMYtuVPQe5tSPPhwykyyU8enxsxKYUwFPPHNstIXAkR8ZdiUcFGoehgb6lNOzDlXoErE9+7RL3Q3/EWdkKHpq1H5a4UPUgZnGvJgrR5+BjL/vGCEkQdu9hWFLpZjdGmCGvHvYiO/FLNNDfDDlRRi9L3sdTEgEXc2SSMy6R5QMf7lny/HR/OLDps9kuj8oQnJ4bYX3/H0g5UYZkII3srZwwyceZo9skaJnB8D0JgvJm36Y/Tmz9kKxabBn1CXCISaClgDWgYNSA6GUo4qeykLAXBFtiwkblLFzYPxeT/TFuHKzxGX1VlNG3KgOVt54nNM2yiDT4BFgy+rUV74xNPaUi4VstcNClqNEU320jo17x+lFRhr/Cxiirdy8YkaifGqwx30qOlp7hnQ9+QtrqhPnNWLDPi3rU/0CG6J0foUSMfYl5TYiucJPKwvsH8/S3gMSZFlwNKsRRR/2a3IxaAO/45KmrN4d5FFK25gd9z66yKv4XGGYpTfyYLFBMJa7w9nY/jrxViLVyeikj3OV8bNzu3DaQh85pYLMqSBqt3rlbOu7hvZx01A6aTmUTiPPls96M+geQCawWSoGrZg96uoUUyus+mmRIRLU7fTRqDr9PDvevDzezFZU3b/ZQ2dgjpFZTStdQfNQLV2h7xoyHhlZxXFmVVZxQFca7zjBcB73SB/QctMe96nDGBFPqybhefDe4QK1XSi//jxiMuqu/u1ZfqrFJDyLhZ87hwQNbHDk5sLPSZxuChWJdVVzp/sJqp3mzpqWDgWJQKLBuHWchpAWJ65TTaCNfJtfnphDxE3FHJKAul9C4MPEPYTq5oVce9zXW6MuDX/xtmVbHebIW5RQ7/6HUJeiRjIEppBO3c2Utkm6VKK+vxDPHyX4K3dCKCtseJVyUsmyzGmHzBH9IUJO8Y7dFXSX1BdIbMU/xUtGU6g9ygleKdpHF2VNZmZyfZrdDPNydgsnO2a3+eam0w/ms5dlQqeZd6Va6+tznwPeVXTV51JqX+hI7d/Q/4ct8JPDk7VVVIXSMmwzsHfgTcBJZROV9xqjgG3VUnLsrMYwPJFCDdy6JoDY7RLO895Adg7KZVEACXdJTrgGwEeKD1QVsFbIuoFlW0YNbckrSGCMB4e8teZdj9zZkI+08X4i6myWFQhofDxpA21s0XHhK37RLvwUcN6u3H0Kd++ftykh4BiVlbzVRGLCdQ6eGdvkOd6vPwKsks5W1dPpb4YJiR2r6unwymbUEwVesOxlPbsT9aSCtqO7nlUFeUmtgra2PNT/WiuwZlMgg50HO2W1MLL0VtlAAjYx4ySK9cMIYUQeYByE9oB8vWxtNmas7aayWonba3mAdcgGvNdelTFfrqfTMg6pn72PDmYChTd0taXBkSn9Ub+xg8Z8w4oJwo7pAz7Epl68BhLQDOhFqf+KFrBODTAv6rMuCKtIwjbTGkItgpvQ2VAs8dIuXbRuVTQhC0bRcmjy6RypvdYAYyOwUBKNWWkJHRjg6hBv+J2KAMOfXOeakhiOd2jnTjVWSo/wRxNa8N1hp5aJRiZI+fEwci4PWuIVz8UThGIUTzYrWXY0+GSgPqKB1lrsf6dNntkhj6XsLQehlIf9m1yVuwdKPC2L4iQOF6X/f7r4eSn+ZxC5gyUtSK9yxQjud7LipDpuHnyqOdpkrRUBJjytwZ45EXFF8C/JeyJ7aZ4wBqK/kXF7SnmkjpjyGXibiBD2oWyTCleDD8FHJ5SAKtjZgWJEOPEUR4LB5UOhyIq8Jf9QMYgkKfvE93JEbOhjbPDbUVqPlkEx2Nd6WiiRPnpS1J4D8b8O2MkMLKDMORqMEgJnFBtGMQXEebiHMeHBN5vAcP0M6EH3xhH0oITh+DXjvXokxKDP5kc6cwp0j3UfSQirnyn8WT/Abeij+agVj181iagPRSK64OZ57U8ay8KmBBHTvzwjM5FvVCkwYgxMm7mqoDsFDHuS6acv0cUDXKKDk5GYI5hQ5ezYRwmbvzXJ25oPR9ZlMRVpnGp+uWbt8qjSOM1CxRQwzFCVxqltcy2NczpQefxUOLnI71H80TRvQyjKkO3Adn4WQPQ02rYCEA2d83BpwQ7Tp4KwJP7mKSfJNRHaVLtD6fTmaFCvL1huBGKu8cPdQANh6MnYLtQ8xV3FlGfMSLgaMF/Gh+ZJC0lZnTjSG9nnzEcGEHk6KYQ7NDZlBeNqH25KE2RtQ+tapkWeP/x8oPFvFOwWsPd6ocQTV39GwYL9XqQ4Dab6f3BtE5DhtXHxL2fhu2MWDj657gS0k++dnYComZedgAryi+lkpMo0ARMGKz+8G6bd4JPXOuP+uwKamGfQBTa1TnNv8BOhgEo1i9kjRMMIIFTI3V6NB//K3IFwQOcK979Dr6QwBLeR7xVIChcsyKgvLdp8BihWERJsCEkTbsndpZWfVI2Us4p3b7xKphWO0YRBKS/crWXSGb/De6YcI3kPIlhq8F4pVwdVtR9Bb7h+NRt8d37vP1UU7/V68SXNGK7jICyjefYnnrI/M4Wbmihcb6Jwv3N9Cxc7OCZLgEzFDm2ytGn4gSIiz5RY9hwTadSbAEEdxyY+BrbEQfo15URrpFaNr4iLP3f1e7Bz6WTmqrCY/F5Hnc2HXPsHjCnskBS5yB5EtDtLwo3zW9XWcquY55YqHParQDaPoKYFh5dFUIGJLLUFJaKltgWVYUG7v7QFNRmUdI68BcU4Ymaw2IKyJAehu7egXjPNMBfsQhFkkneiiu/qeCeqEHDtRFvf/Onm+MtyunnyfbME5D35vf+l25zJPDDTvHmaN6uvnSNnw368Gu2Epd3w8th/9vGr0PB9AW8n581nP8NZ8SeJctBanQ+jAOiAvkZ6y1EZt7TNmx7jrxkcCGWLDZ9MRUTeLoJzKQWJg9mgsVDOvsiX2brLEBycP9xO9F561gD06rAPhIOGHwm55IXSmaRQcIhmdDiO0P8OcgW8xvxF7RvLMKVIvEaEWjHdMLIQ3FiANtqSG1jvAAF/pyKhBncoTsxv58tg4mdml35mNjCTDbCTyrC3LENRlmEhHHc7peD5qJAeizWV+DBy/CMD0SZxnXrCID3lAwflA5UvEQ+MDPbpwb3BiGjPigO0ncBTZdphkJ9SrCJoU/Znco0DxyqGpPI+OmdKmRHy6uXsHdk8+FfD0lE+M29W7AktUOqAjmKodEDHqZhdy1m3OdIeZSsi/rntaWY8H8ZWEXULKiOfJ8BuJKEn7sSPo3OnglBsbkWqso62rhQb4giseTYFKG/6IiD6+OJ0tDxe9itMBh9JO3ffAI7vNWfuUBNhp5Yal416NMfHw4ttaol5xfnQFtwXpKDn2jGlVplSk5P5mfpkfjom86mYl3Ti0XIyn1CoxopOq0fL+fxUfT5jatEF7F4OVzhtR+tEtkFfq8/bE6w60Z7W9mVOwo5FRPlThNYbLNclkISOl0rsxNOLcmxTKDYzBxje+7Ezef41tbEo51/cw14oyRr2QuncxyyWZG+6J1Y+heXy8ZjCzpWM6i3Jo6ZmkzUp1G90ZKnK1pFN7UEX2vboI9zYgbFnSBU6X2hCZU9m3TtZKB3kLeRsK9pffos9pPYpe6jWUlfsnqLqnoPrd8/B3D2d6B4nqBOjFd1jc5pfn5qVl6Zm5ekzuXsU3kP7HiBElO5xx3DIhUGMXm9sB1U+KtturbGT4drtVG9siuvGTjxqpDIQT0oAZ35ve7BTr2P73I63HY7n3xt9ejToXO5Wkr4O7gv2aq9OSFCHmqXZGYS0OgJDTd0pthjnZHW841InqT+02ju4N3fnp1qtboTTX5flMyypYnDMWygfsfHW9rqGBCP4nXbCO2i0gr056TlQgiUw3UCyVUzPPF42xyFqhIxag+9x5UsmF7kq/evge3ZwtRPBYhEnr/PvXV/14W+kN9Nb/R+9rq/W9rp69z9JKt297PknXn64/nJNW84JY5/nHI6JFC8nllPnDpYFEjFh/eVJEFJiCbCCaGXNsnEMZhbrRLe3lGaJ5DYj8p9f33IlU4YaWQMxptiVyvff5EmjfK+I4GOigJJbZQEFJeFU9FyE7y0LCFNjVZjH4ovQXkU75y8QocAcLZ4dy7idkgpJZqWys1CoxEgcrXyxXqgFtDew6SutHEnYHZWwK+NMVeMQNDOxlMiNZAuPxZpbhnDINLIk4GIIqRcPKqZbEXZml2eTMYD6M2IL3Vh32+Xi1NTYYkiclU15OIlGfzlYtiuq4F827JqGbb59DfucUuso5VcuaVjqKBYupxpG69p1VlaU6lXzigQu5X/bg5bbXvOvbHFN0JiMxu4XTlBkMaoPhp2qnXK9U1vA45vaAh7fJCrcFuQAMMD+2kQ77C/bYalsh4NlO8BxXLUDWU+pHVjQ3+3t0Hz72uFftMJWevUq3ISSllS4CXUt5pamZjnlRL+uOVZOPorhaSntLU+8SxRnYzWV6l/MRE3wKyvHaFDVApM4YtGWUgMxdVIDHS0bCOSGqoFi9qiBQim62EEpakkpqg8V5QKUQ8UEh1cYKvyahkqQUqu8Qt2IoaI8grVDJTmJGBdh/4BE0akbYQFpHYDBdv4Y8oSjjgw7BxoOUTORtfmslSssB7YyM627Y0PwpxiNtVMUjJN0VWX+yQKkXD+UQeVOuhmwOjmRRbl+2iNDmaxDGR3gS9ahd1p5rKbEzKxe5IEr3m0QkfiLeUJhK/RIJjJF+TScYiT7+JEgHR5qq4T6ArjTobaLxyepfAW/KTuTnx7XdXAw61Q1Xwz17AJUM8cJ9n41BOgNhkP16pwXxxv2tZ8RVaCPqGEoFPt4OUx+thRqU52wGfjNDH/a5NvdELlVnoI+8hT0kaegj/IU9Je1U/CfXU97mvbYsYmyTe3STRTj33CySSVu9P9X8qZcR0l5zVKRleGvv10S8V1SX2bhX6D6Nt++/r21TE8vIp+Xcgue21FHBu+zk1mW7u+WjetlvMJL09qm60B2gv+pgx4Hv6+DWQ6eZwe/JKPJCzqY4+CLX+NgAwcv6mAjB+f4SXzgXbln3yWN/rYNsl+t1bel59XW0Jbqax7dXF+bJ+AA13rp+nqFdX0R3am+wZis+voo19c3hbqligCJJFXAbtRvC4yOJKol80JUy3QUolrBe6WoDjXF1Wilarxy/atR7zZOpW7jKHUbR+4219YaIuEJgw/mjvsLUuPm21fjz13X5bi0aV5mOZbJuVqL/2yVTfbWqmw/+812C1ZhFRFDkRiBwj/3tesvcKv93lvY5TGHv+vtEr7vuro33766/2QnwN+0v52UXwo9K0UXaCuxv7UU8k40i64Tcc570iy6nqqLLgDsdIH3qK3xb8tfIAfPMaMw2RGR0IXiyRKK8TzVKW6UMONGuVnC+SDfUOIQFeYEic4BHOir2oOPC96C3rB/pgBqIMAe7tar4wqk32AnJcD5oRA0AUrhc5TlSsh9MoDXfI5yZoqa3fnu3dLnaDyqbulzBItG6WDyHCamefPOEz0YPke6/G5tRoWY428fxvXIx71K5jC2spICcDmKwNGs1XI5EjOmI1yOTp8km2MlRY7pS+VyDIAKvC9rARuNTfd4YNM9ZlcV21m7qpJ/EewQ7+QvzDQ3JAElp0OHawGbtIDCI1oJKO6VgMJVkwSUf7WA8jkLKJ+zgPJRFlC+oIxUYQc+MNJ9Fp7C4BvOaburzbslqYIJzdhxxBWbM3S+cfJvExhyBHBE1ZdGQqBVYgLBoe0TzKpIF8TL4dQ/4j9SaJSTxCNmqj+auT+YK0TxKZI+Se9+kD+JqCBjz9jX0qrDStvrXT5ZaX1kYZooIACwWgFJ1DLIDJ86y0mxRTiuRhqCnTMJg1qgpCnLIuCpUwuEDIEd/CHfTakAHubxOiJZVQ4zJoGroMCGrlEjIk1XdRfMcqqs610FiKnofaAXlPIYsT0pJj8yKwmwWafqgljOLn9gA1wzo31VNaTa69RQDZLeL9Yqt4pGckpeFT+G8sK7gYjh8l/SDrNKk3BjOAEMcj5S1JrKrhCNhx8PbLLxl+XVonWMrtqmKsoTT4OnoIsRH3qHEWJZDo94+kG52GI8KF5J9GFRjPvExBg4sUrWULbvVCDpH2gIvYacTGDMFJ/ExXeLWbsEAFe6ovLVkB0BVNrHy7iBeFyxrka9A5Bea/Tp3EuOVMp95FxgF1w7sgQSNllqUZQL/tE4xitybhtBrCq0wxkSPXcqNGnaqdDe19UKjYAAuGVRbZrKnuhUg3BW+AXWGH5huhQXzrZBXCh/ReICG2wlLhCmEheMjyQu/KvFhc9ZXPicxYWPsrjwBaW40HozIS44sXW4weLCQIFJXMASlcWF+FUkxR5VH5biAizIy4oLO0WnNLh5SE1cMJAnxIUSQyUuZtXuEPqxFD1I1FBNYhB3XT4mP8OjnYY9HrFDDpK+7Iw/OOoyyMXmp3meZ7xIkcsZ7xi4RBmiIRHF14xP5fVrJ2f8LCNNCfApmk8heUx6y4Bq0hczQhiM8ppFWnUgSU4FNwQbWa5prhqTeJ0akL/puXpwBPmpwlvKuaq56bWz6DNXCcOJ7MKJuZp7Ls9VDr1glKOexLmJucow17BXPp1/JyTMw74TeHQx7HlXGvZcDA3G5FxNuaUOA9Bc7ZCF2lkkybI+V3Xstklztda6nqsu+MRcrZfacxXQpjRXncxVm6sCJ6zmKnZrFdp27Gqumrm5nKvETniuglTl4IyYq8LR0Fxtf1Oi/hSw4/f+cACX5ffq8dwmJUR5BNmkPIO52LhbwqZXfE/EOUS8iByEiabQfhPryS5yChxRnH2p1Pqt98dbUavLt8L+Vr5V1Yq3Umre4webfsBp+9a0ecqfNstswjd7jGPhnC2KpDXIuP2YwqU0O0XMKCW4KmtAwyFPGE9UAmSVuhbzVQCYWiHTkItYuYjV5co0zBglO1XWGFiBGB3NMqkeRSqp1apqutt8nZASvSxpk+rNRKN/+BqaTlmHKNrRWn87biy3UCngoLzTMYG+U3uqJXX13WUo1+2lt2p/6a0ygKJ9VAoC8WZFkRg/+M68R0Bjtbd88ht8SzriLY6a8FtMKsOVBHW4q3D2pU5buyc723xnXu+pEhM3ZpW8RlcsyZG3Nn81FfJk/PFvtDLr9ljKsr6aLIOoyRPv3PhUjPM7/hJlmrzjL0mBlrzkw7FgXLUcuKO0WVR2jLBZ8LD/PN2ai7i5KjPb5kWetyE9D0Ch/Lxhr2ZPtYrnj0HCHzLdTpCYiCMU9UMbcPkkUMmyTUHhg8hfSVAFdBvsgjGjUyMDwCN0rX6xdLCPZ+vOrimNn7hZMlj+ZDZ0LMlZ7kJCW5O70rn1DNtJJHnhWH9UyuBSMRWSN7hCs+TluXOhRqQ0OBQMiXjgaJZCG3QYM18PE8GceFj7is6eQlMCW6/oGX4ww5gkUs1UqJE46ViBPB2CjcAbosRLwDuCI8yU1jIH2KziFd/GAZYLfRAvqY+tKQUE1D3pzkeU+R4EdTQNO33Xz5qjwUOMrIsRJuLiV0ZWi7lvvwtkeIiOljnQH1zmqYmG5GryKGqPn43mo9ATC5ebh17hCF1UgZDkaaQKFRtdIQoDyHjIN+dnGF9Y0Z/GE3O9FQGKIJRdoyfIaVuOsKy1FFnUGv8mgb03GwVWiSJqcm0rHbPucAR8/0HJLN1nHbpXDU4zD69JVFzDPCwirsAhkOagxwvXUZGqbDtVpdy/NukfdBB7sg3Z4I9l0nVLNv/DtjEdaDwSdJG6sOixT/AIYPKkqeTgcYXnBz1agB84FFgKhme/wJzSXPaR53LK8//TTmtDOZdF5mCeI2BImMu9NJdBTEp6UZMNiiYbSdCze1pEng6Ojkzfx0Tp6A9D13S3dJk0UoOBDDQwrNFg/9KwUjsc9ggXFGbKujAmrxeyJW3ejADOQhVjojG+PUM90wlKVTKRYNK46MQDDZgilzHDbTR+fKfYeN4ac3wPWHp26d5VIux0pYJ1jO688fxy/4JG0LIR5odsxzjPHsaEhMYLMmmAFT3RTOmdHb2RMU4kyjIzhs8UosJRx+Oal0uBS3qk3p2VUwDTIDzzZFQakxY+Ice4JBeUgKSs1ij41GIulMB8XOygK5gO6DEaIu0WHTBju0MVMENzqTTebzhgxrLDiBaCaJBFV2YavbZ8Y1M4WOU70xBOSRIbGbNpN6yk1hSezGybHTztMG8hAmkHyeaz6KYh5yMPuW5opf1rXo0MbnG51UhIFbib/xXQjGUEdS14mp9+YXaZZAujrUsvVKYYq2hCgcGIP+EDf7bVnIwJv6KS5Ey3csckiq0AH6GMcI6ojDvVmaGPCsz5h8oQyFSVFCEs3epI47v7fzO//mobxy+lBMbGSU9ft6H09O8Lx8jVPtvsv63B0xpX6l2ZBAEbvnxfXGvHkt93+Yf9R8EMR0fYkxEdYYdG6gicEqkjfDSAayaOFmKFcM60iXZi8bituWCmMh6kSGfyAY1xkyJiCSULw6jMUpYUe4Vux9bsKTPEBUni5RjiVECvQbZEibyFJRKyex9xGx1VTGVWRKM8x4NRDyTC4iqsQvmS4A/Q2HF6u2uvGuvxSIgwt7FMeCT5yCNJS55TwlszMY6uyQnmxqDqtGD4MhTEK6NA+DlAD3PrKCm+5i6jcSd9Zax2cpQpOS+8ZHgoNFl6h2yNoJkUp+5eqDxoSbeNXJQ0M+zxcjh7uZ0DSuaarAFr3SdmiuGnTHkXGm2yDVw65/NQU/U81MI2gCIUeSo7RZYQVD+2AmnTZRRBur4kn1KaV2bHtPlngh1TnRzsmJTtLjLiabm7mmpYGkrCxIhHuaKR3WTaHAiPvOSXssZdj8/8uns/q747dsW++42DrcXTRtklE2YBSBCnOjh/VN2CAS8UV3/sjHzgcpkn+biDnZ2PLusnH1rjEgTVnAzwGqcIAIoqoC2eeBdMms4+3c+3i+VkFSoESZyBNkzM4+0hEnBUxqCA5zj8qzZUWdHMmcKxT600jygSHyoSH1cqknQKiqR0TquJyt9UOWOzwJNl5p1ROSsJUyt11Ikiwf2EciJpgElU49TQmwvFTJQeZE6VnoKr9GgNTnkLDBq3MopobBYydLgnCgNNR7xhefCd5JRt0XRv0UEXGUfiGvG9t6u4xEHo4zA6c2MqC8YrlFv3UlAyaHH0uBpqS3rAmXh6qIn+gAlRucwJn/TkLSmrzJNQPs5wQtL7E8SVoMQ50vmwjrwp5uFsiYe74skQlBa75M/WC+T/UfOZK85jLpjI3B2uWOqOq6wWo9VSU+lYFhvKyVK1inj5Y1EtBRRLKjghcnRjWbGPlRV77DIVg/rFR8ley+dCrhj7UlWM22On54otRMVAPFQCPX8w2JdqufQc+cW3WrPeLUL6+6R+7z7PcN0dyrPqnragawa7tUrKr2Hv8W6t0oM9RnmspLQFmq1svBusWVLBRbTX0Cp3278Q/uTR/ETBmNxRsNGu8zxw17UUB2lcL05ar1JxzClAAXJZuqksuwJgQajFzHat9ruHNxW7aBffGrjRu4Y3cR/ziRxvAEv645cqSQKKu1oaN686abbYrU3bbHGTeMlmoMDfTU8xjYTmD3CuXeHYI1ZUqaSrqgNGwZdQdAJGG4+1Pat94BI1ruTaCHfIfpMZg3JJkyXAGrZHsjOU5C4T+3DHe1a78Hbswm0fT7y7NksAvFTbPSiXsu5bzhZqhRd5uVL59TYVUjoh2BO9YiMbItDNtb2JTYBgcuVY2xoZ+P3hIng43FrSv6jqO0fbo+rNqDoQu6464Dxc6apvBfdaA2a4g6qzOKaqq8TDG0TKmau+caLqXZ0CaurRYrOq3o2qc1dZdeWoU/UbVHUZkgKeM1ddBqNU9QinzFVnKOWqQzUI7EZxg6q+Wc9OVRfYgAxJoJeKLqI/hE5BlqqNmFx6wtCzRxjUG5a4WjhCsmfd4AgEmZfYOhnOI/A78EsDrWq8dP0EbkdTo5+XPegYB6NyRzelIsvFtDNYLOiw8pTK4ndIlYNdwoa14G4eDOF7VzHBSTzpUt7aL26QpcjfKc6t/cAPV9VgCNZjDjT2iytg3D2pLnPxcUaX5+SC5HkllkixUR5A0ES4MaOJUJSiP9zuJqguvCFdyNPyhZSRC7sMhMUHaQtXF6MIALFb+R51TTTvYF+nuufvjfvRvD/BQVdkykrD6elb1NcoG8lVHxgbuoKuZgf5WfZC8gUyDo8m7MKwgiFzXM/ksJG9SbogpNTaeOo2zUy5PS97W7i50m0iZpA5wF7zBYwN2+1+EqyEqT6kSpph1XQnnCcsysj7EvVZytvgYu7QrT6SrSsELOANEr0hdelSn9QAiAvnxazlo42tZzObSxK9deMHAsh2D2mfyfIxMlWNjB/SZrEiKA17YH3XppLOsoppR18KY8Op6ovE8xaJg1jv9MyB3WRtTDIW0rauxi0wj4nVgfekOxayVaWB31no/ZUZp1/WoFtfPJKMg9HGNaAt8kICHq3y3aMGvJ/CMUxsx+Qkxh7XwBF0/l01UDVZeIp53WqClI165vZg/r1QdGs1wF1oxhwh3xud1Hdg+fE8pNhmlZP9J61O5uh4SDfs0hFtShq4mWc4Hmw2O2jV7Z3Uc13mUPImVjUeCdI0VkhDnhl3y9WKGBsTwsQvMRmjRQWTbHrkudG8Kc61pELLbwwHbG0aV7yaXPatGqYg8xoHJIj9wFzWc+DUtI03xpoAmmOsOQQkqMxzyYLwJvWGqZhTb3CXuSM1ntxFa3oDzPjcG4Zb9MiMOmkUhtsVJpe06EPg01GP2M7vHqnfVfZIixagRGGRq2415SsQfTODg2JYGaANB6GRwM5KlWtiKmoCRq2VjRb9RGzXxPwKrqJkv/Mmx8Mx73PUHv6i9mACUFW8vegObhLOT48abhJH6viSPMVMNaS7FYgTA083ClpVdobMrDncxe35TuzXAg6vbpThRGE+qVW4S/M236j2VTBl1uuuV+13vtXaQwP1ttZ+/X6/ggguW+lSKYzBPV07/7ZI4TRKrl0Q10bJOyuNLYMtjbE1XEEapx6/CoEMKHoSyIhmWrvq8XdCKiMV5GYMzSgt+AdHUkoFIG0YMwa3FfbUszYkrNMSFnmWxNFrl4ppR037x5qkLlofsr1x7/Lg4fRyhzxZvY8y0Mt5hoYCDZ9nTEprZ1EUe1WSLmyvCkXhuW522aXkZ4lIL6OtlT+GYibHiovCmBs8LA1ZejCTg9LG/uVe3WCUce21vK+JuTPcSCnxSCY9GMwml7FXqvTaIqlUfGQNHYBPa+hBco+BWnGu9iulLQCC3zREjyr8d6kYxBagR8R1ApJjF6BLkmM5ojsduSs9TfsPD5BeuK00QnjNin2kAhVNpCZoxXc2sCnITKcVIUwLtEpcJJQs72Ji4g8HCm8sKyrE85ACZUUZSKooH7milL6sKOUOJPJ6RbVhLLBwPlr0VNF+VJTdyZqKSsCmitoV7qhphcXGaohfLyqqIZIq6nRBU5urhnc2sDForysKZ7LTldw8r2JtsG9abiGptNoCb7BqIMgtD3BlHDK/SmCtXXJ/xl0ytAk8rXpGeGY3RQz/pvWdspt4PqUTCTm77zKGX7QpNdwwIkPLooRRhNJFIBolkIWCHTtDNGk5UuJFmQFSnEImC85oc4oxIIDUEa++UhYUk6ziZRC2mgcxZhatXtg9ZEAQ/hgb/mTmMDfN6QKjGvza0cFbkv2irSOY5PXBMqaPruaYbA7yH5pxl06RgBY+noStAyX8FXuf3FmyqiFvxf5ZWjaKG2vWkhvj4XwgZ9v6lAWHj2SxlFA3Y6HetsExkl7v7K0MAAdeaIvmjNylNqeEPScYVZjQmYZb3R98x+5+GZ/V/cGYHN2vVreb2qwlZm+FHabW4aottwAWjMtDHa7ubqXubk12d2Vnd3cnqmW9TdZzd3czLDNNj7vYTM94Z+WezQUn1nz9gvOM+rit7npHCm6TksuvgnucuvxiFZLJcK/cKBxhgrX9UucIJ8A2mxI3ZGLmHO4K2YjDeirEQHJPhIUHQAD2XIyMMjhqNK/1kcjGu865neucE9C1oIFYMIneIhTHaIHb0owL32RCRQ5XKV80CeWETcFp/pLjP7epRbf5WcYxFAvttkBkQ7Dq4m3qi4Wgv/1iM1BNSiZd44dyIcbJ8cIeAhLc2PbMLlAmU1yG07boyAkT+kMqtYmT31Kpk1PeTBG51IA/1kptyZdIe790Y2t0upt8zJsp9+ZI0grskDlsGXxBX+HLIL4EfMhWfRFxD386R4Yiw1+IU0z+O1pzcaqIU4Rg3dHaGqf2Qj4mb66scvFWERw2Rtt4p+vOAVEqqj7u3m/PwaT6OUQ/7Jgyn/ujiI8FVK5t9g+JhGZhebgQT95AxOVL1cB2nIWsFjgo54a3hEfE7sqtw5vDRivyM3H/q+j2U+DRKG6WB5dqqQlmils0BxC64cromzfV0A4YWeHqgzDUuV7ix9orZnAJPstaqcrR6SRFHRtPn8QUF3JWwmu4ZGmLv07CGGP0/LELxZb3NTrWD6UGyPCElQ3dR+WO6zCTyOXGzQ4LjpS+/nCPrPhQ5YQHuQNQJo4ALEvzcOwfw7rkQI+d/dE8U1zaTzsWFblwoyV2ovlbzgJZK4WBUCgePFTEuV3Sc0VP1rteERTy8S09ZY9N5c3iZn/eWOw57+Qh4tMk5W4mAkYMPbEr6DxCUImcd8WmOCXI20VYuHTRhxZDqu9BNSFbzZRofsPSefIwlvx4wTT1VAVWN0zB8CWiXHHdzcM92gcrTQ5tYo5FuiODuXn/NvG/4/z0uk0fWdS7HoIkJU50OTGL1gf1kfgf+Y2bW1EWic18evYjixfO8DaevxISGMoUiWg+HqBl5sS15/I6GA+3CVkgLtPgI+LevJH/hTPjUzfy0pvPSy+AIu8GzdF4DQcwKuILHL6H585RUZdxVm4Dawg0m4rNSZptT7F0Sg9JLSdyotrPlNYPsR3/PWo98RQW7+GOiOyJJVt16hRbWcanWWO3yANyixyvt7i9ZXm85XzeHqMqOITAo9xxGY4JIAho/OvaHFRrivfktF7+fQWofMs8sHHlsAZlPPh6woZuSaBViLN5H2BbrnR76T6me+QQGEHBGNlhbU1NIo+VXLlEdcOmPIX4VpQieJ/Eh4/ulgTxkWJXI5viKEXZbtDasvDednM+ACv0qFx4h3UoXZUAU+I8cN7qqDjk/HqOWB3vc1aHigsboeJCkFELqIG4NqEYM2qmE+DUntJgx/MaQ1Pjr4vrmbkkJro/vum7fPyKyWlhxdUoS1cs1a6I43yF5yGzbzxzYry6W1w5qxfbx46LuP/E8eM8YOHE8dB6TmuNg/QnyMQcAyvpphDosgs0jn+9ijAcZVweETso6ntJQtIRAVIU9oSi4GxQHhje/RZ2+7uat/ooJYzLBc3s16Zi9X/jK3BW0LQ+JSKbJ45zdBHTfYcSEyHjTIV4lYE35R/3q4ykrUwVe1Js2ragHRzPpGh+R6GH9IsttppYuFiFSr6mEF+OnxjZmRAn9nrgLxZ7zw93SpjdxGxEuMRgZZhauHsJjoEdAXrwW07ZX4jlMQLJR4q7ACLzGEKbXzvDQh/To6E+spqthTzozKcXucD5dqjZmDMljYfWByJqrI/Djz3AdJK3N6hoShxjbyeO71LSi6gK9UgEf6lGiVp3zrQd2otxLKhoImVbODO6xU0fyVuz9M32XZGWs2rZM2Hw9bQN1ENp+k3FjdqfpG9kRyqoTd/arNHDJeXOSRCq8bRgaC8KkYXcdzuVzhVycCdCtVjk/xvymUUkY7fY+VBeC9SXc7oZtUqcfbD95UsR1NDb8X95s4Q7Jck3L5lBrRiwDkmi2lQSy5RlKbexz9TSiSy1NO6WglSEgfk3C1JG+UofgGoicWMB2otG0fN40cHEKrCD5egWpOQsC9Oe0ZLu7g+B+g7lplFsD50d92OdmYQx693ldvQIKSba/FUhX+EPLr2/wxkxPIbK0S7eo6mJVTKSHj1f2E8ELofnC4YyTc12EVlPaEG3DG9Wr82zHBfFUIGCNxTzOeJzD9mwZsCSZjmKvB5ZdaJQlRLuwGlU/QECztAU2zihWDgzDC5IZ5eZ3aBqEd+ueNaO9ILW+BQhq0YjI1VV2Ww8dE/PVkaeHWGLtS/Yw6ovJH+nL/jOtEfcpYw1AhOiqMxIwGgz2Jkf74eX99hUuVvV252pUWpbC8rLAjW53RBvr7TliHN6vTmJ3hthTmZ+y9pzQj6F06UGeyqUBmx9Uq3ghosIo2x9S1tyEx1I3ZMhem3crL0GhBTIfZhC2Bw/4sAySWVxuoZEZnN0nkPlzrB4eGnoKLzWsUYpUycBPTAmEtBDBb7KfqACeogdSZkT9+/TzifC4C6NlEqmBdfD1alCIxzaCH9LCo2wmT1KHpFxqkct7AwVXGFniiaKDY0Lm1L5CC5KqXwmzolRUk/lC2gDFduBdgcjQJT9GiGd2vWYr66lWFD6S5NDRQwUA++VjkYwGzekwDypIvOPSC7uhUwgYno/25Stinf6iUbutkHaD2JB0oPuU9ig4ms+3zRpkJ4jflhxx81JAhCKnsiCSG9XtXzEw+bG7Xg8Q9RVHNxPtL15rnR8f/+lBN6ad6FqQIHt8I4n3BBCiLBBmSGqXWhjMFKnGPKet1ivcQq+p2fQ3nl6PhvTU833Vrem/hKQIUYTxNjqLwq91TLlLwqw9lqqL4xo8WsofhM6p5TqHnmy2V/9FgszAYdf3xFP+6qivzFuVcPPDLr9Q+FUb570JjKFHp4E6UMciV//TbvrDPEhsf3GbzY+BH2Ysh7/5X9ttt5/upNkQ0GfFEeEbYiUddxcQe7CDQqhlfoZ1uNgjKa9pV2IMdeOTbsw00bcXyLWm0N9iThI9HZ9iYDKufhCextr2V9ob8sifwnBtDO+0N58wWCr9lZUH+1NcGC0d1L3c1kCojmVxV9yWSIPMJUlMJ2jLHJVsOgM7sRRMPjWRAVJlPidO/q0QZEgeX1kSF5B9r8iTjDv6mNA7zOQDVfMjO76YOuL4r+661DrX88W+3TS4do+Ugh3otroC82TvdQsckno9NikzvUgfGPs7KOgBlOKhBZMZvbJTBX7nPmiOD2OWMzI79csOhqBbU85FXy4VTta5tSoFzb1QhlkvAJbjpso8m6KaUf2B7qAo/zRkLXaIb/9FgXNaRjYog2cDSqJPIdaiXB8ReOzwRXQzVaM/278lBBlaeLIubvKAqo99EgvAlFcuYK0n+DUSyL25fPz6dMEGALZ8bfP6uw5Mhc+UAPmwHfwqzA6q4Zn0+cZrYHhncHgn3hdmSk/24wMJix4Us+c/jNjGiAD5oTWyf2PsxJHm/2UFc4pevpnRKS2rwFFDtioFGpfY/pQ4x/Ii3RGbk97Na90GQwASuPX1RSitUlRiPF8pYSEvotMZds60h61M/5qw58OWOFLXD1AHxWavQg+XqpOSTtoRmqTmyNUY1HMwbWiEcTn07E7pEybZsUVCBO6Nv1c/6VZ6pjGWOwD7DoJoR/7WB0yDYiU9Jh4nm2yrfnSa4w7oIFWfIBQWF2g7lbPrkqdVhPxvtfs0Hm1p1fubb3ei6DRECerE0GjfCuDRmV/xb77um9+rRd5P4zCVznhavvBkrGdzHWiBZYxxmSKzny1F16013pYrHxVuJAjvdH77qWUQp6GrSKhTEHngo4aUp3RczM8Eo6KYsMEPFLnRKnyutOrAvNKuob9uywACoVQtLGaQkOPSghXjg1ZtBkb1ShgKBGObc218fiKNs3tmVOLPGAbawesRuFPtvMwPND4mfadDfiDPCR/mvMg/k4O3VGzdgODrLyB8/mGyUHcuIZBzE0/xcSdj+sV3eVxcK4npxQ2d4bUofaL4jR/MRQOGZEGHxjzWwxyxaBcwyyIt9nR9HmnV0ZlJXSFmKJXz9qOo9ZT2807646mYMsaLjBL6XMKwlgVrOfvws49Ky6aQd+BK4/bGJGahMLSGLJj04mRv3dVk1rXTtYmn6lVJhEiuioyMK8zFi4vt15cI5Bua8zcdWnnX/6ytyq3CL3UZL6WLnuVMIo7U8G2eqmyLNc2iwjeyGveAJV6BNBgy1MugQNHRK2pogRsCNNo6sRotzMQcbbnJ7mby7J7O0aVUe3vUsq8Viu63hABNIFDlMGantXsox1mZUQCbnprDIZfIkFpVsBh5WBI4QJqLFQ6D4atkXes913daLi6lqKyd4j7oB0ZqK4sptu07NGNMrO/33oklnhvdKQlDm+Nam4qunJInGXfpbGzyqe+vyYAMEZa2PhCeFkqRr+IYl/90i52sKPC37nj/mKH0HCGSmhUdLF2yeY7D+mqySQBeXK4TRuWnI+aROxmR6ljcNoSNrCTpspGUz6pQPht+pYoXJIpSeHxjgFu4a+5NYVD1Hs0ojqRJ8012Y0GSDgdz9TAztCPyO21aY/B2KRApJyBSOajsPGM/F6SekmQEzD//tY5Mel4PPxRVwEE51rrjge2Nh4PeV6msUB0iLagHgutNBZajIWpibGgq5xqWY2FMAbErJkpNi/D4GZ+0GN44lOlaaMUSVFvIy1AbqPOmjbasm4DXZoXWjWQAsYcI5ZSQzmcTA11A71QNtBvuIFeqDVQTXqiiLmB2tWEMQJQnjDrNNI6q8FkI9UmTAotTkJydTbGdQYsrZngyeFzCrxji3tk5cqgiYcqok/iMViXCHIXA/yO6k59ZUroPmCTZEZqRSiyM48dbOJgzghFdgwH5/m0BjDYbIF0uQF9vTrrlbKzXp9SZ71y1Z2VR/TlOmtyRF+5s6KtM2pQqrBm8UAGXwr3pfby3LSqyIGxTpCnxbEN3aDGDaZc2pYLfo/gq65WiiLd+o9mlilLHEjtBJKhI5KnhfT7V/hdIeU2/dvqPJ47mVPULM9sqFayjjvnpVnx+2lZHk0b48taBYhbzD/2Rt4LSU/WSMDYqmWcDZOkvW1LuGq5i/f+D2JEojXXna1CF3/zAdC5wgBwDI7CD6i2BoDS0QJqqz4AvkSglPTSl8qB8PenNRBe+qbM2ijL55V9wDJ1js8AZo99vusfBuYGNNBjM5ouLSp0i4ghWkL+MRa4Oxta4LTQvR5xh1llZo+NV4SJigVe4UUKO+TPQWzzrQn2VOGNETKWGP2ETyXzgwi+FZsmzDQ1sHDN5oSLZvZxNFinHuneYuYBdF3fFMiSjBl8GY0+mykcmO4fDBXLrOF9I8DRIhRkr/50ik0JSCVn4diZKdy26DWuUTqm6WkNa2Cz3OvqSA6brr2wPTDHvaaTYAucax9qvywgBxSB8csotd3xa3Sw2OvUww7ItBopmrw3XTne0upak0deXS2PaqtregfqeWDxXfoo6a3eW9YeJeLMeJSR76xwpFH0+26Q97culiP7py3iLl7Vgp1H9eUW7MlRfeUFWya0ST10/Tl+2Xb9xqf5V8pG+CUvyl+pNYKsAGUjSNkvGyFrsJdrhEkN9sqNgB4PYpLWX21v15oZ5mbUSrFz95hEE8VnUtu5R1qQgpC0dyeRS5pmwuAxlrDxFMvdu9Sjcvcu7svpy+3eNS1i964nRwyq3y5wmmlNIm3daUO27jgIq627mjS27mwf1mzd37QqNC4LwsbBe1icLrFZ9Ca06i2htDDtlwD1dRfkelu0EGjqWreyzQItR/ZemednqHV22ElXn7BZUKfSZmEkzBm/ZDgtmwUWmJrNYoshVEqbRRTQ/g+FkbnizbBZICypFTfODx7xAPMOhWhzB+KyFZGsmylu1Vj981Nr5jS19sTRHsocv7GEcRBbr9TNF3uuTkLS58QrveJW1oCksCbzxMsM4jBPuRWw5ZQKq8a92OCssFoeSEPFgsWdO3TBjrinpqoyKLWDC2VVsEHORNDmL6CdrLcatQE5Ld3VO2ybTQOpvPrNQQuymG/2NvEi20Q3JuIMRCSv1gKFNkd0Zl031jnr196g7LziKg2mGP7YWJ853q8/Wp8bE+uzRlKmdI2ELy21JPkbMA1sLq27M1qfhfUsFvZYn+W58PpMUmC5PqcIHS/EXp/1HKMblcioGrMUZK/+lOszEqK2PvO2JG65ZmJ9DreZ12f5zVxvodrn9blnZ8LzeXl+vlqeJeRs1r68fTa2GSGyf5+NcACtpaXSrrK0HP5UUqqwAUyNv8gKghF3/DLdd3PqxvfyeZbPPeWuf0oEgQolUyci4O6nVUoTwI02QgwJ5ye4dQgGH0276f7hFkJ8u08ND/MBgPw2ZbNoUBhuLOwMpSpG+R/DE48WYIflQ4u5X52LWl1aN3Qa245oVDRQBv7/7dFxNmAFyEdj96HG7jhaONQQljJHg0NQ1fto5lAjunZiyS/3XvZip6eGWcyXlE/lKD2Vo/RUjvRUK8RX0oMxfa5nGbu8IkxLtIbvq+TnQdt45obWeZMNC34TR1HKkYKrB8dMTIgwEJ7SB4NNMu+D4X/BYYP/RX6iyOu2p4hYCVvLpORq84KslItIGHBaNmsuIrrMu5pk7Q9HYXLuEGhqV4FcQkoBznOTbaDDU6B7HzUf2tAG19jx30sO4lp+hDMB5esYjpnsWkIOP0mJALabcC3J/m/nUuVPkiMp1Ti7wmRXTH4kynOC0BeZr0hMJCpp7/3FXo9fQQJojtzCv/38+xb+EXozvI1/gBkMF/l3gH9D/n1rsWU4V89DD/MiOJKjb0tRTlajm8W3nR+O+Ol9SB1+PjW8O6Ez1nS/bnEDs1ATf4TVUZ/vwyJX6md/CFlEd7x61duvCSvjm+pobzLqplRq4gRJ1NPvwGoAPCKXZ9+BL/SKfISBLwiSiMbXM/q4q5lSutz5T/BuvqqL7XxybrcpMjhKe44Py3nuJsQMaY8DKzdiDxsruFObutGdeLC8zCQ3op7NwPj/zX0LfFXVme8+OSHvwEkADYTHIfIOgaBUkKAQFQFFpD6oVTREEiQQEkzCw2pNsA+x41Rvx9v6uz+rTGur7WiLrTP1Vjviq9rWjnSmPkZ7C1bvyG2t2tEZ8Yqe+///v7X32fvknCRYnd6d7LPXfq29Ht/61re+p5Bdj1o1MUMnSSMmYNX+PjEHnXwk5jow4Dgg0nX0skSGgP3pBqFACHJgkZxOXcoi6ViOTY5HXqRShKgYKd/hid0MW2HYC82ByJZc0M+FSjgSOyvyqcttsrUSa44FJAWS80044FrI6B22kVlUaOhKnuaMG5CntJcd1HNeCKB+kcH0ArHw1Vk1GH506mLdtSTZALVmSQR3JidBqZJTqEgkPQ2Hia5rERt2HhpkGXT3WIBGtJG1YO8ZwMN0WokdSr/U1abHcVd7TArWJFeTnIJGXMAig6cDtlwsOT3MIoNtBluWLDLSHERQsUkTyaGpJtFhroLoQA85VycqqVy8DO5F1HQgdM4qR3WxW5PPw/w4D4iETjYpzNfCf1yiFpxlEAuienz5gUOZFqWIWjCmZYW5/yb6KzAbntlIARJmB/7j6+D3hB7QmBpLddTGvr4jhVeAVS2LvtnsbfxAydG8vt8KpT2MirORDb3HL0FWYjsRo812DhnifCNJzp401EkaMq+KZKXFfC/iw/0kFRkrw3EDLADRIkX8wQJwHPE0kgvwQiajj0ErhGCeNUZfdpnWx45gCOxeznnq5LCeAOcp9Kw/T41z81Slm6fQ8qOwChAzoYj94OYpjBwSj4oZ//HMUuP8WQq6aRtRnnEfzSw1LLloPlsDXcIRkWXWOESciVnjFR7NjQn4G0HPIvYo+RvZBVQ+f+MvMXVQWdimDtAtRz91oHnc1KGir6RHFzd1PC/BJSj8gsbnNXXEPp6pQ2GO5DbG4b+1wH8+jo/1x/HKUzjeFDACHG/uICjjkn6KgxnVIozjAbQD43jfoF52MtlwuzUdXIRHEDuWNZRDELHb9KfQPMHqArrBrn6IqWQUqBbtdBkN25pJcOAwIIGZHrhQI/YHbqUbuFDjVOXNWtMnMGmgmUFgFn18Q7fSH7qVzAemYx/F0OXq8ATqtgQLljDJB8qOihaNfyiMLCume1Un+kuU96Av5NYobyGpTuFLeTlfyku/hKReiqLwEOoYZGnyIVA4KGNBX03ppOOZmFczFcrjsu+dNWmO6Z1xDZMs1YiSPTtUezS6MIgw5KE0UUoqgMrrNP+tGGaDxK1kp1t2k0GNx0B9k1IHAMqh1AnOBOAEk70sgPcoTKJ4CzSB6RnVw0iMhSJDwooJYAvZLZlgAbK7suQppN59yylYYwEiTrkzsKoCwPr3YBt1D4wyIJngQDeWBw3z6RGBbttl/qS8b2LesLz33yyl9n8xVe79K8X4Dh5wZmTz826Gf2IaDfh8FCyDuPAHudAud9vmhIyyB9Z7TnKWb0Ywh1lPw99U/8o0ZD0rOcc3LFiUnIo/V0l7YqqeQCWhCapKQsnVvzdLpmMNKNzx/iWUHjTt8Ww/u3A8LkBnO1kqL2UCEIxa9bKsCzEsblBFdtP9VlYbHaJvssTucloIe+kGjRgc795PlhCZ92xF8NkO8tgwP65WxRzyPI+wjzrEI577tWMh7XfHp3gUiD3JJyoaYj/lFZw/picaYo+4rwIGZKr1illcM3kQSardFszA90ypDFefl4Glrh7CVeru4uqvcZUqwUjuR5JhJZB8Ckma3sEJ2JP4JrWJkfwpklDEYPKxeE2MLnV18giuz7YX78eLCJ3OgOn4zl58R2WagUYi6lcSQhyaeCXraNvF9UEVzYacRikKC7Anp8Y4QLBDME1k0LMtQHrOxVZSxvpEy1gLc6ZK05EBMne43SFzTi2wnAY2JFofnkbrmECE1mGSKCQKR3KjYIApegwGukTrpYbiS0mPVfpIHWyvAKkDFrIg9dIIUi9zSJ34REi9LBOpm6Nv+n9kPsNpQkYhbAipk6kcQeowHJHHQYfJsyB2FFM0WW6qBvYXjqqhW/5sVA2KlkHPIHNHyqj5VxLuHSmzX8xpBbPbL1Km8OMiZQzncpZfByrGTVVEPM5ND5NAqsKi0BlQ6ChiV1OvpP6nXE+Y8qjcQ5NDG4twaBneicHGyF51olN6dpToFCtLsmZruPxL1jjWLFWK+BIgFKxZp14PtI92NtMe0sRoNRArmwBmFjiLsxTZslR799my+j65+ZSYivnt1C+My2i2oBcmFwCtwrZQkgWuCk3IoGUvCAlqO+GxG+DNX8Y5suO0BWchm9Z5l8M7lDOIfww4JRTKFPQuDOcnSaQjfQvSUHIM5LD7XBooJr4XNI+4tIz/QS+ywxmMB62lKAJu8WeEZ01lJA4jQx1UMtAgAwTgaZu1C5OVCNWGGykYYYKjIiEZLDfxSWguxGrKZJ2ps8diYLT6t54krRHc2ktyJTi7D34nhaKCa0kA0huaQhd6r/OYt9B7zaHb3/NYudD7P0Lg0KMgjdvTtdD7o+ZFgAj066HAVL0JPAIAYgKJPgY/m1RN20/CQgxPH2L4UjLs5CofKOc43xIUVnqBJSgu5rQEpetFziRraYrHGtLNLJIz0A50Naur9+Pqcl7bGwNuGs55IWGHKrwtRDGc0w+xnJwv6+ICO8zDxcqGWD0OqPhsXiSe1+v0/EahAwwcKc0FP09VtDoXVYOxAMYTKt/VKOdt1TIjZZwB0HBmlYqUvN0i5Tzg6poiYejaEnPkjWtw60vTJKTg7IK2r0jNM7Or4XNi9WbMitRss3JFapb7GnxVsuR6A0ZV5v2amcNqWIWQlRzdWCMFm4N6m2XV2Wi6QxT2OV8Zmh5rGk6thwUXWva1OFEbBFkwteR6BXovXJQnQSEth+oD+LHFxgKiuWV14CyWAV/BG9JVcITMnDlhfoxSFCf10U5sYrUZzDacugDM1yKpheTjrGj3nQPp1PhcFafdRQ0MytthF0N5O74xgF5VobwMRXSogGIoLvhZSYYQony+hxgiIYFDcSO0Qi0gH7VKtO4OOzWlJyMUAaOzePPwYV4sL56P6DxY1m9q/M2hWAPyJTpkxB679pv0NQWn4LXX0tco39O1p9LXzBMmrr2SvqaVHxYB5sgK9+6P3OO1ZOlCXYHTKmJtp8qC4KaqB1FfX9Fyoj0cScISfeKtAr9p4YoCQnTyZvgDvhlob+SDVrtdUq4cmtVpLlQ/fYxSfjtmS5iYW8JQsTxDusLHuEaOpdcwnEtAWjhtWgloQXeExWLk3LpVJfrWqR6ZQ6mc1hHH8MZYSlb9G0ziRi0O8gxQa+I9GJ9TuIcKw5HNFP/mFN28yW6Cf8Obw5Izwa9zSgev8IjyHeTxRAw9Hsdi6PmrhUq6ft0d92OC4eT6eE0ZKkrOH8hw3jHxHQWwpSaApeFapgCWJjF6MiSiQ6cFcz3Ss/iTY64Pa0tp9s4mjS2WNFZxOEPSWNoFRGWxMjHqL4sNdKVQjOmCKDfpZ5HC4m5ECsv50UlhOWOq8nTH7wueQbAGVUV6Fn9yVJV2LJGqZlMMUzBR0+EKC55L+wueJfTqrximNmBlURB4pwlROJJmZ1EMwzNDqrIEzw7O7pdEo877aclC70En3biZgYXN7Ujjyx6jO9EMi/wDIzD3ypaD7pFiwNmmzCBkvxvOtOnJBHPBblA3UKUnWO8mWGOxT1kwVDbyaqD6qkVPAJvyAd2LNQwuHs6zSV+Bz0pNwW02iE8sM8iQgkJvNDo16jg8nzgT3IThmGevMHHBOpQI879ptku1rcIW2EQmw4W434hKj6d7RScGrJfsN6NqUuEcy327iByqUny2DBF2hq7kHbbqgJki1AQY0txxer8j7ImJdyDs6V4esGRoiwzMOVix5sQKaB5NolMLhPBMm58ptygeQG4RiNF8pXsxBKV0XxyRXijgvpD1Vr/+4yXCGLj6IUa3hSTNzf9CTN+j0FXuz+KDw3EaX033ro2f6DPqvoCkr1KQ7VZ2dl3eIHB0VHqHDNLl1ArNFhJRirkIxZDEdO+sPBILtGaxESteLl1c08plfvITS8tpbcSnppVhZgqewxpXjx1GF6ziZ8qK+TXKcHkD/pfonxLrkNgyMMATZ8vRGxjQZNS5NZ04scCPvTQrlswOL49ITHXGYk5ygauCk6SXGE+TC4QEtIrSJ3t4dgtJ/XxFM8UoA3oSExAz5Uhfj7hMBGOpqX1n6BG7CVITY8YESVrLGXjr0+b3xxqkXpiu3uZvvyhUkNnUCLiFRTOaiBgw0POEo3uKQun+FrJSrtOwoqSymCqV76NF6FxRjpgvzXTEeZ5uyucYOJjpWmowIYoZGr5k1QstUq26aEK5OlXoSFsHIxVZB+N9rIPNUILsTITn2UTCXetgTuV0H0I1O7WUYhL4s6AYlsaNSTh/aGxIkvdBQ5rFkV5xcy59NPpzLtKz+JNjzq0cypxLjgKEHkOYcx1HIXPOFVBKQZFzLt1GDjbn4pnInCsanyqGKBJxJJfLDBjjdL2cdraoSdcOgwp/6XtffYiRS+gYmr41/WCa40snIu1vzaRquodW4CN6hEt0PmL+HBAVgogXXlsM8e4ndQ8/FX8JCaMbbBCGkR3cAK621Gsa7vS9PZvPSYa/CNx+uViJcvuV9rgHKJZ1RjqWosWbovNIqReL7hBjhggUPktFjciDkm9FLG15Wfc4up9JOcGbzOB+bjAwkqm5/QrHM8BD9eL8QZMGbr/2ajktv1/kibugtXuo0Iknl1M/k8M1Pyi/FDRx3Y1UDhrnqlE+I8gddvzieWku8iJLkrcM518otXyVOWY3+B1EYFVAYHBBtEhTBxF62twY+AX4B2zfEMz53qbkbI0cKajL+hwpeaa2CCI+3vUa34XBHwYi/GeJnSYDQFje9F19BQcJ/IFhid9F71808UgWGgddsY2PKGSHsE8XXzMGAJZu99Q0JBdJkELzRvEADHNKWlThvLMZlubkh2krMV/4GOtpaSn7M0109ki/VaSmkWM0Vgt8UEwFWc1LXZz8zMFq+nlZzRQ/IqNEyAFtfD4m453EUCwcPkrl/ow5jy6q1HZ0wKE5Ti4rbdFMtRm6YHDRfmWQ4+aAsEHOX37d1c8gJ9cckGmQM+C6ywfNnIQZ6u4IM0f6VDDkC9f4boVPsKIMjSt952icdFAwLUAhCnaMuHpDPDBkDMYgR0yy0CSPYNihe+jJOr49Obxb7q4d0SXgh7grvlx03pMe6UXE5WH2x4hwknODcHbEy4eIs7jsMo31/CsQRtrgiWsNfMoX5jkMrWlQ0Vmcmzoh6rT3MPQz/Xz7rneIqBX9kS69eAUK5UTUZK6BHGPTMnpUGlFTFZ1DtJB6rD6iZlI20pOpCu/7pfWN7MOq9njG8DTUVnw8jaSPp5H08TSeXI7CCE/HQ3jarhueZm7JuBVfzqLq6dbTx9NKGp5W0uFp56UwwNOrhYwQKlBuGjFdyVViZq9dqF57HqqkVKhLdxx5PE4j3Od97oCKPiPb4ry6i7o0QrfvEZbJmrbrYheXwiNspK+Dr4pDzi+CeYy5sTv4oAXzyWhVvaUoyQFjTSY9mmUJZYxtDCsPdqYJQNhJlJ5zcMnDS5YYQc54h47HXLMQIcvxeLERpAF6smUBRSOC+CzWSMbrDR53qvRgCtL1FiGSIx6YVwEmF9DVvCj/wPkjvVtpDuUSyl9owTwEi9Y4meWgsdV6Q1vojEn7RKBuizk5kOp3KQ2+ERSKHYvACgD9MWdUizKhFwSbAseAHKEHDHNwAse88qxAcNf0DdcKOE5Bi5ivBQxGiXX5MbQ7sTkQ+zgAd55xivMSFWwf2SXAxQwcjGn4YTTLIiNZAbxIhgfEwRYm4G3EqaDGo3zxoH/pi6fQ/CyaxRQbFnf30B8880HQxBgVgsdzX1GNI/OsiTOeRHxpKVieJKA1h+sDrwDOYZVTDa8DGN2bOS1V0DuE+fxAw8nLe7F5TRi5qYYORNmYKPpwczI6jpjClR9xj1SDsUypEuDmDmct6EEeV1QLvFRUk2At5CRc4nfZ1aAW1GcQFzXzD24f4JtP+WNY1pQJcOH6AAxZKsMUqSYwbaSKBUToXUZjHns2bBPoGSJ5LGkVXQAZkjx2Myem3cPPAvdbMY8SrDosKvI3tzdeP3xFOQgcWrej0nGp9RPU0BTzqMBhcFxCZX6A8IXIroT4glBMAwD/HqKmrtY9YRxzZy5mi2Ax4nxQ98Rzd5ZRlKgztmrYFzpcCjMOan5irFzvc6LCkQO8t3sTS8q844itIlu9JPrV8CW8EsuB12aI/dhU8WT5KurUWv0graV4hYoH8v6hFkYOOMMcgLT0qeWJHT88gZIA+z9td4VABnL8h3zkWF04mzMuDyE0Q2eWsKQCmoElVVHYzYDpWzj/QhEHA/l8g96A5GBAgQk4Z9DTgLO9okUV7a44caAo5jrAfPCbzRWuOZsrVOcm+DV0tI3rTrnERYf5PpHkdmwnHZrIoc1WdCC4ZciBPhhNWu2a5ibozKF9bUigpTADGBUBcklBT0Wsof057AFQJckyZQ5tBSWROwTdShZJtq0kVvoQeZclq6QYQX0QpCA/RCszBZkiXGczBTljlSAhiXGJKszAe6b7giQEtVLCQfJJJKmEg+R+JKvYNqp73PnUx3eRHUB5I12KNh4ycMU9A2XcAyiDf4p7ZJvavZygzHsDgrIaXKAcN1BmxLgQCKerlAuKLdLjCE1tICOBzaZwFBfSc4TDuwJmkKv9gFnLAh+Ywef2gdmPw/f/AzBD9JcVmFFHH5hFsQ8RmJcHwIzuFJ1xNLAsWYWDZXYDgFkt7ggLOo1ys2OesiBRqNVO2BuRGFtYJRRA5ZbKKo0FCZDqofu4w1kV+QbGd8mE05KCIm5PDUzs9DhVUUCfMt6S5jEL6uIcRBuFdFNJ4zB53O4ny5aXonrfKVEDfRKB75iFEQ63h5kuiSKKoFlcEh2Vvy2QOWgArJo2S/MMB+quTHFKRLYcrHWRBmy2HW/qQ1ZvN826ORYmOCIUxrPxLYo9AwjAyppjj+FjQWTe5ZYnHJ1oeppcJ84dS/UCR4taR9TBcMSNaxTAfT4fxCE92taAWQAWwYmOVTApuQgmW7T3At+KzEloKaGU0EBAXaptFQ5/tOJ/lM+JQYEG8MSRUMYOlSM8c8FkfIOacTAbmXQMl1U+8dr4fophkJLlLNoEM9JHepSsNfQIzqpqRuOcEX64BMZPPdxPj+6/BB5pS2AtmQIp6zRfyoo1LZfAlVKsAvNdS2CSQVAewdshxSoH7eJ3SrGK+cSS03h5WnKkvwRGQaajIBNs/Rsoo4rhI1ErjnhmXg1IpQweqDjKHMP+ipiBVrUMBvVesJlrcqpd4wZXGDVweiDNC7NwHie1ucABfXKSef7wST4ELbkrBooUTPJJxsCPE8wmw3rHOQNRmwcuxUcTK6VbFhdyMpjTLUumwNQMlbUJall4ZA5aVipr8vYRbdkJaZU1texUXp6aZjCrZZFVhqsPtaw4C7QoDzcqm1AqF/D7qjhtvkZncaDRKWy1ER8rBhnvfGX009SHjUnUFLQ8rdIJrqigHy7W0pr60PqQXwnT1I/LfTo09cvNXyh19S1HacHGJ5WTqwY8G1boHGEKnXJn115D8QoVOkfYBQj1AoVOh9Cdr2unGIqIShEtfbwV1dKHe8UkXewrvFxOhU74cuuBJpkAIi+wvlMRcpneAav4X6IJBg0zUMsFRDgjxIC+M22jEbXQkHq4HB8uMNy0pHTSaDSzQa7jV5fUed8DwVTnfR9IdRIT9+DL2523fyh3yQnaJAuKQo+JQnETbRVYRfl0QIkh6VNiRHKOEpOhJimxiUm8lc+wWlSjQBphAH0fGeTEpg3+Ar8JMeC3kI+MifKbms7GXGPk47qcFJPjRpIFX/VJOCVFrFnSSDgljbBjRSzDQr07AZ66hay1zESlbzZnnzczYnLyRD8QymhooFeC21BzFiR6I5jYXFO0gktHwiVm8xVakE6wUJFR2sd5Q9ZKn8mx+j7Xn6OxLhuJjBXGHMG9RrrokCBgJtGZ5wREn3OQZKqzy4EOA2Y3+HvijyKEo/Q1FQIDLmx0HGmxM6C/qdNyO8V6useEaVB4FCMcQj8wxo9BaAg8U9aD93heRDtErAXJdyFkjLwnWWna/Q2B/r0m/UAvMtC/z60ZCSa/gQiPhBrp0BNkoNEM22TNtrBJ1nWY5+r4tjvClBAB46CK5M5hlaYjrNIQNaUhBoO0kuS4hthvdb0h9oL7jjx9snzMn84TgK1Z8YbYbxhpB0PjBsGSkrvlolzQ0pdnUTtw9TBeFwzBcQiSdOyM5JuK6K/ka2I0K3lI1kNKvoIktSFL5qBwpg6J5G+RpD4kktCok0Ikki8gSY1IvLZf2qFSiXTw66Ca8EulSAfr9aeiUU+mktJmhXoLwnwko2E++vJNajGBpAOcK2o4EwylPA82CMNMAoHIIw99OJE2pY9sEuiSm/i9eUfaXS4Ih2MbMAeNxvQD1dqvxI7AA/toIj+onI1me8OhK4LAU/POPKwlobkPeD8Z0UZgfTIKSXGt8GwDSGiezsjLp8IpUnIQX2apWyAbPlG58mxPrGaktPl0Bp4Igo7BHlbRpOKYp0ZbZKg8cBkRn1yRnciZxdC7ReOYAUUUITWPYyyE72igRqkHRx1thjlbqj4okNzG6wIfSodBV65J2eIbpYD0dKTh4L8cSeikchqmHddoBrPH0glvsII4wXBHcAkgMAWXYLHKXXwJgB05WzaHlbNGchtsVssLKCBNHou1nYWeVGI6ycMzkDdaQs7j8OAiTcZ4+1j5aeejvM8seRWxjHC+B09U0sSTM9UEThR13l0GRyB6sGqt874Tq5mUSfwIMhTsBN/WEmtO7HQnBTiXzmAldsJ3QNsG/rtJxpLjhPjTgcWarTTgX4MkvCN7GZzBCF/5IVecQzK8kAh5mJL33IDeH+7oYI43zD8cgW6hcr9c6YYkx/1XKvz0kB2oHrWvWTWBcVqFjqp0gOY3OBElkHzK7/sxkL7QwoDBG8+ohp1BnWkz1CUravJt3Wfsa7qPoP93BJc4Rk7c6Q6VJuuayhAWTmwoeEHhKUY3T3EVbEjpTlBXL82a4oImYE3hBLDss6ewWEUIOfA1wCahDQ1SCd/mnqQbF81waJfDuSVJp8C5Zbm/wCezDK/BGD3Ha4zWF7wG5TMuUExoaf55RvqOLkfCg7r5hg/SRttyvHBZrreR30j4u6Tms7/iN/+x87AmY6OgaiAvzbuS85gP0YF5zEeqGEt9kS6wG4gu9YMW9Q2mj2XzuWU+1PKxzAeXhmE1fOCvc6SlOhGuHkOympJGaJrBIQf8nMshh9ahgHtj/shJNa39EBihWI6AgW97E2P8ZSYHSb7i6FkAak4AAT9JIf0ImpYlog0xy/w0PwlfhZsJznnGS2ePaKAHssGSxrvkJHshFbZKOPXcBTsGqOCRK0aJ73zfzXaGQCHWT6BAjoOFamU4ewG4ENwU+Y/ur9w2Cu8/EviKlq9jLEIWQlkSnZ3zZnRw++57zKzDd0GfT5YiRvxgfsRNUuKEJrlFJUflUtkw333maEuuiYPpxElmxyJtIaWgVWoiQ0xh4xnmX8VINJjDffMKKmQJr6Ax3j9JlmeSZynwAtf7pQpA7QBRYQ+AYQ0cGRJYIuEgsMEMlMyPoHBLMZVcMqTFJrOSbRYoZThptOUeoD/iZn9fEPeX2BJnmW72b1Vr3pJ2s39z2s0+Psx1LahIeTnT6snqewu83MvC7GZ4jIJ8Sh6l4L87rEAsg1FTIFYcB3LBAgViWWbRaTYYA+pVlABcuJLkGJO74ZuIzWwLLxBZpueDmWuJ0JqFbVbkPCAbCYZ9N1nkJsp54hJT17NzzM1LShnKMQ/mCs4XfDHIBA0k0HCIeQSdDwuGUgZsgVLkQ/qMmUFhPRCaj4Q9P7Dd1G5QGno0myTVUiddVpRFkghgBVAQbNwP0HCqxp30NscexKAPHiECsBeBxUDoWfRKvcaXFuEr9hLzdbmmvxW8ksdlPd9k3hKTQ50GiwHHfjcndWpaYNwxqp2iFGAdibQtBtNLQSn/RZaC8R7FymRQETCnQxCVjs9bqpy1SAyyp3IF6awxZDeweOpXCAgYgZDTDHlxp9DJG0nQ6YwOvKmmwkQeEFxqaQjrUfXYGNHXZvdVZlAiyHQgAtds0gQLNLrc9aSup0GJcgccqjDLJ8B3SYymHThjI2LOKQNzKn0JkV9YRJ77JbFo5mUWY8uHdFjaYpzBQBxLdxKfQ9GcJ04E4AP5QfeCuaZHABgVrCe4FRh9BG4idKLMgDPD7sXa01V9UMRAnGMjVjEFhOFvNR+ZaQ+ZtDtll6c9ZLout8V4ri53kS98HKIvWKej8GIDAZtwOeujEE5q98dqWC8iHDcp22QeNMEIm6LJsnrcOVKKRjkAwgDi/wVnnelQtQniXSD4OmwOMqIc5Hwsd5SDQAs754Qk9Hyyr8OenqCGjQVKOTkS1UKBTv+cqBZQIHpcMQpJZ0W+7DTLWozFdDqk+eMCS7p8OtNRdCEHFGvtsBHud2SVjTRXGEDzd7EnJMU+rkBTP1ptz9uMKuBrRhCOUZPJkLyKhCHMK4Q0ooilg0jzKYuRLHEaEYkLSIrHuEQXT+4+QEZCixUcgPERCEnDifcYNEnhrpJJG2T5jCeGUp4BkU1R6SkMUOaHRjM1C9BnIMhGqaFhW8hIcAwJzLGrgMrIdK0fKO3nRXmFDIdXNqnAchlGa9vGJ0uCCoC4I7ZDm1BbDcw4xaFjihHpaPoP3rUi1zHFRaRiuEm/F2PJyDpK/LCYeKWIK3GGk6ryRw8bCLxGeluH/ThKJ0Eo2skJR5VyeeDRFlPcQs9a3Cb0EX26mDt3C96E0PryPEHRAXhKjiUqLVCxRE2JUK5p0fFkyJpHc3BhzU2SzsiCXUHZkh6EHwLxTkkwBNp7EKsqHGDwSLLQvgSKAV4FHLNVN/fS84NYZSpHj929i1dJf0iNBRAKuOMlvL+3GMS06GgLa6vngTi8U/u4gRcBlpbChMupxK3FaF4Ft25ckAY9J6LlAfwdFwWWB3CGeEA7W6Qghrn2R4kFv0MRxIEoM33LUY1xtAxwn8IjDUBBkQWBd6GhI3Uu8TOwThKrI5rHwUgeOMvMgwbmzENiSirW4TCrcW44jycjAZNwFsnjeIRPYx4efXjWYLRRowwZTiYOJ0/JwrpT+EziEybzwRI+k6GEBSEZSlSWDBhKWgRJD0v8JC2NMNYcm0mnYAX5Wm0JRFfhLbjQ1RFDXt0Hyt1rPFK8yR8nny+xnnQ9Dskmj3AzJ/ghhd94a0nw9B3ppEUN8xofVQZYdcB6HoSogPmgQp853jdDioLMlcAf9w7ZPY+OT3WfPOFhvOnDj2E3ByoISSzT5sa+/YC2BMzlqMHIEpeOUqxERJ+6ERAKLjfxTWkVLkbDL+5W2MXSh+OxYheKkpiL2JFtBzJEB6iMmdE4BpsrFh24A+cp5lZRDZQbTXRaZtRnvgUnzWdwUvqcp34phUT0/oDgpIxAzWUnPesoHLU7SYRPqoIT4jnKDhmcFLJ5P7YeHY+b2zyXfTg4qU1RESe5NHUKFrzWjlYtqc2NylwSOymvxLtSBpQjKKfKx8nKPCxaIHekxfSi6gSkwEjoerCAtveBWz7k+4rNiJYTEvKjdLqluYXl/GMsbxgmD3O/KjsgX0zhCxSYhKqYIiJLw3UUdWstfD+7dVJBaHqGVqlNzwOWOJieFdE7c3oOvh6anv2Gt+mZXkWzTc8M+Sz2nh8vXNOzVFTF780rfWyYzZWcJ6XgoXoPc7REFSKf95IYAnWihhCJKbqbpIzVnliVHnLJs8JbMxC9X0te+uMBrAILsZ7xGXGhFgvSZx4PSixod4FqwqWs3+biqouHKra6cV5La4bBSj3jMSituPiumJ0hQd2OgLa4Rt1QHBTpVdqjUlFmsFuif1l/MOwrOdGkbq2yxJkoGY5SlhaWGQV9wkJEi+eQLFwKpVVv2RUMa7qsC3qKIhUsgio083FK/QitBzfrlAy4Akey+9rBarNxLL4kwclhXchM1vfmwJvSHQwYas8YCIoXDV6DxLfEwVwXFJnBbKS98hCxfDtKjjEcbjlF9GWoXjQAWzFSHiuNX5Z8loXWY1QYVocrRLJFJNWMFeaJ529CQXV5FF9Ta1YhNDB5/M4Ri4t5moSqIj2sITNEgaoZhqks2sagrNFi1srxpcTOy66g994a0nqhNuaptTHEJtARZxujIC5oqleaIBlmJAZ5h9WlZxJTs7NVF6w56KSbvHbY6JrVJEEgrGpM5r6izIg4Q8c0iqGcV1plEX1dRo1oVULWqOrSSjxikg7Fs/LOqHblGVW6ASF7mVpJzE4uEeWJeXCcjWEBPQNEpnQSIKqUFYBYM2Mj0J6+ArkyWknIxNBd6WuRRbTZS0v/Lg+sVh+1auKQD2nEy5VzIkZNILhgHsiXKj4X1ZwUyOfMS1Sb9zjmaGqIlBjgXAMfzy4Jslw0CR0PMiQuyYOx8xhmH8UZRW+HsBlW/uaZCzPonBjmNLn5lhq2LlPTz79b0u8uo6ryIROnMQOqEPFRIsz0YxYcxs8wlBO7LZJT0Fg2eZV+geGiRQ0DzVln5vUizJZRy+I3YKU+Vr7MUTMageFtKTKpq2yCRHAfayZbosO20mm+uTOQV2o7Odwn3KH1rJnqvEqEsXfDUIMc/jJ+FKOC6kFEnMUqJ8FpBqev2GmFOz1kp5Xu9DU7pVSJp2/b6THu9IidHutOb35Lp1Xu9G47HeNO99rpWHd6H09hY/SfnrtwC2YhHHbjul24lRcQ3t0rPZVBqanpcN9/aCGJe0jQhN07Lh+meHEMfPo1A8EIG7VGkFa2zupDXmhG+NopLb2zh7Uv3dNTV4sIvPUX1u/06uovrK2/EOm6+p219TuTuNTV2rJtfWuy+8otC6d0z0qu39jW3tK0vnNbR8/CKdtwt3vbltbk9tau7rbODruypXN7a0tya/O2bhxCd9pbdza17uxp7epobk929zT3tC6c0jIr2dW5A3eRc2f7ti3Bg20dQ3hwa1fn+tbu7tBHZvnpoIizsudgRV2PonY19XQ2be1q3d7Wua3bfxgPtbRu7dnIx5BD22d4zeve2LahJ3gkeH9HW8/Gpi1t3d1tHZezoS5j9mir4MGWtg0bWrtaO3pQrfXt21paW5q6mjsub01O2QbRFx5oXr8eX/O2Nnd1tzY1b0DVm1pb2nq8tT1e82WdXT3M2HUEP5bs6exMbmnuuNKvbbe3sbm7af1GZtrtdeOZ9RuTG7o6tzRtbr1yR2dXi8qDejKN+m5uRWPhQRaQJd/SzBesj73u1vbW9T1NuNjezoJ0dXV2haulOgfn/uOtzV3tba1DeXBnW7cqlPvJ9c1oqq5WAFBTR2eLgM9/ckNbV3dPU3tr84Zwzpvbtlqt0o96bZd3dHa1NrVu2dpzZQB3/Z7iV5ova7cPNbEV050VvNSNAnWwhGyvjJczi4hORAEj2YZuXta6gYXKdTuj4k1TupM9Xa2AIbzZ1dq8uaVzRweqsLWpE9XvaV6/Objd0tqjxlVntXd2bm7e2NrMbvemsy267Y611LYOQu7lHYBqDOWNzV3N61FRr6O5w1vbwWcdLLvR3USwtFOD99bODV5bxwavo3WH7rV66zs7Wlo7kGjp7GhlDhu6mi9va9eNnua2jnCrRoeASgSs4gqBYcp3hFQiFx3wbGy7fCNKgOG6vhVfNMTkwwavapxHwQnnPf5LyoqjmJ3b1ex1dDYFjeUGXgeQB45b2tjz9lRT07nnnHN+U5PXtPTcc88511vVuMo7e8V5561YtcxbseoM7GsaV644nYgL9Qoy1ICC0WtoS9TXe7PZJTO86R3b2ttxWHXBypU41EzprpnhTVvbMw0/XfzpmJbZONOmrJ+WpXl0edra+mkeM/Gmu6Jhjrtg1dILVy897fyl8Iw8pXth0isBdRNssVA65TY/HbqVc5swYsSIcF7c8wY4+ltlxchRo485tmrM2Opx4ydMTE6qqDlucsWUqdOmz5hZO6uibvacRKI+Ydvc409IzPtEIlGRazsx550Pu83nz4KKkxY2LDr5lKN4b7Ercu6tYkljxamnnb70jGXLV5xZcdbKs1eds/qTiXPPO/+CNZ+68NMXXbz2ksSlTetY1+bL1odew9aSmVVF6+Cfq9hweSKxsS1HeTdVVGweNA/l074lSHfkeKZz6xVdfrq7Z5uO23fwd2cicWX02cHgyofFXJv/3AepVCF3nYB+T6V6cZd79u3RVNybuDr9naR+Dzy45LlU6r3gqYf6vRc/ki03fDnVm6ekBlLqoX9gya9jcVKFwUOPht95Y+IHL6Vu92voHYx8xa4W1qMeqSOpiXoq5mqH9IHFnvdm6nA8nVnqwEupp/GJN25/N5V6//GXb/90396nU/HE69fxfMuj143Ju3RfarH3+kOo3ft/fPmh6pj3dMqb8Lqe/+PLt4/Zh+fzvNeeOPnZqidSjz4xfpe3D637xoH3cT/18oHx6wrxvDt/g+dLnk4V2Hkq9eqBS97sw/0jr6V60ULvzenta0rtS5WxX9gNhYuTqBS2Z99Jpb6fSjU0JVNv+biCd9SEE6HSZY2JGof7v/dd3nDbYvVMUmnk5raTe0+2o3/i971dZmtafmGYWrxY5RvqdrsK5/dnKvUE+uTACOTn9gPlLu+n0Vt9CatxqOTsQ5Uk+D6f702NSMX26XSivT+CIODetjM1wgdoFl7v6zc+3ki9MSJ4PpV6y4deB0epXi/1sms7K8Grevm3nYSvnOOqj99DG1lLpb7rtz3gr+k3E58ekZr4m6CfbMtD0dJ9x+3zR+acsvonqbcOnubKFp5ocm5qDQ4De8e6st9gnrizTPcdLKRS/Drq2uu2AD+EGyxjO0jcET8FkOdvvQdDMPGODcvQlV6VKRiJ2TcMzyHhryz3o5C/ODWREOC3w5s3ZuulCErCcOZ2tVXcMFhQDsKpbXM06o4cSsNjIe/xaxpWeJVw69oc8LOY5xzbdmGY5y1IpRZ511xzDdrbfymjLoUR2A82lqL3cADpoWaLolrWoNc7fDD1fm/Ti/1uWQbpBveTrojWhgFNYtuBLK2divtzh4M61e/IkSPjlMMbaoQfoWzq1MwaRvs5Yzhkn89cG9tACHC/4QT+qhVGpE7JBT/qCdd01n5B7+aaP9F/xDVZ7i8W+n7ovxku4nOEcP/d+fae64tQefb5551vvoGmM3h3dVMjcMgwkcZz3AljQVbR+jm84Ddr5ChYzd2efco92z3VJxiRnM8cdOBrwsYOPp9IbdWTy4LnJ3ipYy0PUgO3L/Hz7P0JhpThUL1v8y3nz10Hc7d/KvVAYepz4fMf5qiTKy37IAxvvRXueXcfXw6ef5XjbBD6KYJ1Q8MoK2Z0Q+jI2ODZVw3r2SZSKWgBwU9vb8zwiY2/DwIQ8npFTPXe9wvcf4jP9l4VlH3wsZLuv0y8kBW/hkvZD+cM0D7p4ubsv1yPhOb13n4lC7CS5wHnxYGxMNIH/k5O+vc6f45LP1M6OH08yH2NL1e1Qu/NQant/s2age8noiUw02frnwD3Hmj5beoPQKtGo7x6gDeuajoiQBrSRgSJp0n7Yefr2H1yn9nwJkgwRzS8+2KApXO0+8S+xdFSDwU2Vfus81t4JvDPbyzKDvVsh69+8E7J53//1e9+9Z13LgW6GfE69n5f45e0R+9wMBZj51q+3MFEGfYvuJtg13tgg8MJJpdFHvU1PfD9oTOM97CDRe/B85c3A3sTM6uP5j8GOY4ZM4ZJTPnc+DV9xt0vKcH9eEkhSPliSGi84gLcLPUK+I57M7wND+VczvsodZ5XzMvFvBnc77exWv42Mvgptsv4Dd+PbuFVJls2X81bbJfxm3sVWhlKQ5bsfortMn7xTyw5dix/s2+R+2q8QbZRobTmIP0U22X8hu9Ht2NC6dHBT7Fdxi/+68FEmfeJE+cvOKlR3AevyPPWYHY4KcwLIhwQUz003vNeBbfmSnTRZFzXYs3wD0IjaNEdOwnnVTgCP3m//iDlPYp7/4z9n7D/Evs52H+O/RfYn8Y7zTj+C/ZfIf1NHJ/B8Vocn8X+AvZ/xf4iri0AzPJD9yJvrLtiT6ZSedNRCH7bL8cJ2Kfi3jXYa2d6sUtwnD4TMyfSWPbFluLZZXh2Iq6Nwz4B+2y8czz2E7F/Avs53/K8s7DPRXo6jqdjn4N0HfZ3oGjfiPP3cazF+UzsryJ9Gq7NxP4Azqdh/5/Yp2AfjWuV30JbrYy0Y1De83GtB/tU7FOwg6qIcZZ/AfdA4HovYQcR6j2Md9Av3iNIP4H9V9h/jh0TiIdVmLcXO3HaDXjuMaT34AgyJG/s1qBtgm+DxxEjuP/J9RvH9/5QmbTcKvVi60TuerH9X/P0bXwrb9iX7NqSt1Peba+mvEeu97wXcfwK9r/Bfiv2r2O/Azu3BXg+H/u/DY/Aivc4vtf4u1Te+BuBeJAf68FtDdKsz5lIt7h12lbs19hIif0D3gOG9158ORW7FembuKzGfi3LdreVjWP3TVxD8fnN2Dd/h28dSMV+fCDlvYLnSu9Nt4mru94rfjYVG/unVGzMsynvmWdS3vPPpGKvYI/j+ks4/g77w7jObc/L9o7LJ6/swQgcxh68KBXbE/diR7alYs9flCIOjd2La3+P/SHsr2N/FvsfsLPtf4Ljk9ss7/qNKW/dEcvfH3dMQ43We96lSX0SLjKfCadruJ5PperL5pbvHN47oi+xq+KLldeP/NLIL4+6cfRNx/zNyJuP/e9VXx3ztbH/o/rWMV8fd9v42yd8e+J3Jn5v4r3JHyR/NOmhmsePe/K4Xxz3vyb/+3H/OeWdqcm6hbNPnnNK/eK5S+aedvzpJyydt/oTnzzx3PnnLTj/pE8vvLhh7aLmk9ef0rp4w5KNjW2nblqy+bT20ztPvWJp1xnbln12+bUrrjvz+rO+tPKvVt5w9ldWff2c21Yv/dRV468e/9nxvRd+8dO7L7r+oi9ddMPFX15749q7L7nn0u9d+v1LH2l6at0vm/+p+enL9q//Vcszrc9ueO7yNzf+qe3fN721+e32/9jybsf7dR/UpepWt32y7dy289rOb7ugbU3bp9oubPt020VtF7etbbuk7dK2prZrvc95n8fs90XvOm+3d723b9vT2/uu3/Wla//qCzd88a+3fv2Kr2+/bcdtO2+/8vbP7Llqz9V/+9m//eE3fvzNB7754B3/+K1Hv/HUHS98+8Vv/+9Nv7/zD3e+1vHWNw7f9e5d//c7733nyB1T9868t/YHq374+aLLfrz+gZYHW3+y4R+3PNSxr/PhrY9c82jvo599+q/33/yrv/vnu//lnl/vfebeZ3/w3GPPP/6vP32hsKi4BOHXgq28oGC4nx6RqKgsGJm+N2p0Ov1fux1zLH6qPoaMx/BnrDupDt0Y97HUY/xfqgELCiZkv3x0VOWfvU2udVvMO3+N27I8BjLNcw8W1tZe7B48c82aYXNXR/8mr75SiQUZ11fNzVtVXr4qvsqb3OGtmju145OrJq9eddKoXdXjx5/HB8rtuerzJq+em7f2Kv9v1JU61tWuiC+P78S599WSWO10NNTMgpkzawsf+PvaCR4LVRvzq5Jry/XAzMjZL8/4Za03pbYwVhC7QLXEb97kXdxGY0c7eD/4lf153i+finnPcfucHtB2d7DZDBlqBdBAme3FlvF/wk9e9+3oX6SQyDXorRw99hFukU+VeWXR9iqcOSQObb8tmktkW7OmfddoH96GsBW2xxv5VnibtSY7DAy1eGXtOgxxPBZMOdq/NZ+5beogzwBez0FFanvXrDmpthZgmD7fNX/bxVet1Xne3fmgxsP30RLHj9z1Ka9z1zU/e+6aul27hl9zUm/np7xdu64Z7V0Tj7Rc7eTar2UMBDVfHyH5pAcG6KSMdk3Dv7afpUeBtv3lGPR59z388HPPYXwP8vfcc+c9vOzXGFXDImWNRYTOH/WWMQK5NgZ6DM4HzyBUVOGscwIcFvqrw81RPF45c+00u3aHV3Kfno9nae2Barx8KGNpyMUu9Jb7Yycsbz+aLfJhQ55uy71Iz5iGVJAPi9rCubisuGjI3D48jITaeeh1+5BvZW/XUKseTQ4Doa5pn+zckT6FHChgXX7uy1/5mvfd9L37Hvsvpk6C7ac/ww9X+R/19lv+vOROXgndMIHnR739/i/VgJ73xxwMq0SGPk0iUXNcYrJTqEnMqptdUTHHdD58VlBFTmWPBUNSCTnq7aSE1GkG15HJsi3Jcb0xkTg1AYZWAvo0iRWJxJnUqElApSatUZNYe8mlTXx2Xca7zR+qFtTKaRlc8eYotg1Zrl2+sW1TIrG5vaLC6d10dOqw9YpEAtqPiW3bd6Ard175mauu/sj0acDFO4KJ6jD2nXrnvQPvGXMmtyB9EWQ/B6HYEeX2J5fsjTwViNGC7UhuWdAR/f4bZe/ekhVu3YL084Ga2aIIk/dgbIK3LvWQq2c2nv/hp1/GLyxkJPNYFb1Z5BXaF40pnJwANk4wXeNcReqMngf1cedxqhOEzt/PUDBKFQYdpPO+lDt3z4cWaHuIt0PcflCFAaO6z+vbdyDC7873nMBBrQURXLQRwT06EG6RvgL/Bu9FGiGkGuHLx8MFOyqSbZ2e52LTNvB0rQ5k8oU3MMw+6J0jXZkBZHFhKcLc/tfACVW9g/rEvIPQr8IEuDgz1wRLQWGltZprySVe2ZuufQ5nto0kaZNuGlDO2usdxDjJuu0BZPBvXR/VFky+2nsg9adeX2ZpvzHvqvj+h79/qlc28UHXh8P7j1FWhr3ZT9+kn24ahWBRpYqBGvXgdfEPoldi/QZ8WhMnOE+ry4X0S7LrxKRGTGAtjzzsjxOpjoZgKgx/wRf975KNPaBS3wD1y30/It/dJ4WgYJiMyABUQkGvySUCeiv6hDCC08UCYzoNcYAkCO8kyvEEXUWhti2Cfk1kHLqX+/xP9YGGx/2IkLJ/W2F8/ZlLKitTvwUDQgJlKGjleL/eSSklmu3tL3TvC80thzN1Nnp7vXoTc9/o+gkoCNpxaU2ZrGoe4Z7UFzM+69o5S8sMoBdG3Gy7/+v33D4IMfq9iXrb4HPn10EOzg8SmgyicLbucICGOM6klkX419nQtjTWdmMh2zDmRYgLBtSy2Lf4CBvTB7APKB8OTz/WhkLY2l5a7B2i/qFD7NF+8OElPRZgqYdvTMytD3X6YW9j+NwkZgN0RnTo9nG1lFa3ygDHomg7ZZs/srfuAIoCaQE4qxcCCe9Alrf6oL0Fvd3cXTBvaECYmW3O4e1UYzIyy9X+Q9PC7D/K/W6HnAljYShqPGEducE2kTj9t73h8TyIZojNw7mUek3rKyciic5f0j0aMjrFECA+xs6BhN0nlzk23M2s5R/hHQZOzMSERwcW6Rkj51t9Gahia2FOHB7a/IZMw5G7MiAezr05feSI1hDaHB3GP/WftCMdpiPDPU2lSSvYaQRCYzoeQOPQ1jfKO6273Z9eiUnP1i+br7ft9LiC/H3FJW1XCem/Chk9tPD6a7kuHlFYmFFKUr/UIaEGifRXQmobIg4cHk7jmjABnambY9olpyOWfDZ0PDjtM/Rtt68gMjPR3bmta33r2c1bt8IQ7IJzV1btaL2sjrZndd1tPbBBmr2juXvL7C3NW/8fK73PvwA3AwA=";
const grammar = "H4sIAAAAAAACA+ydC7xNVf7A1znnvs+5nnm/7r3ej+uREEInXbqeGSNJkiQh5FGSjCSjkpGRJElSo5JRSSoZSVJJkiQjI0kSkmRKMv6/9Vtn77uP397n7H3OPtc6e/+bz6zjrrXX2r/v+v3Wbz322muzQeNGehj8Vzrj5om3DRs1onFTT9oD+6umpDNP/YwbPVPYjd4pEHimeKbwf0Hom4I/jN3IQn8x7yJPpm/IqDvTRg667bbRg5mX/5Fyy9ghQxjj/8wYNm7CuNsHDR4iUtJGDhk5+PaJLEVJG3TbqDtGirTsgQMhdfTYiQNvGjRuiG8K5g8MHDh+0E23DdHG8ULgMi/L4H9VGjhw2Kibh40dMnj8wFvuGDV4/LDRo0Qez+0s3efPSk1NS/GlszSfL/1yX+mBAycA+MDBIO7AweNHjx3HUiuG4gbdfvttEwfePGj8oIFjhwDMOJaWPR5IBo4bNn78kLEDx7JAZraH1fT407NLpPszMrOyjt6c5WMe/4oKntQpNVnwjVeqDoefd06WGd7Sy+Bfb2OE+Pc7IvHeT0qHEt8TEY98WikU8YGIePrVqsPzQpk+DpX4etXQNZ+KiJenKbf4PJRpuhLxpYj49CEl4isR8dMsJeLrkCSPKBHfioivj1cJRXwfKlS94iiP8Ih//4T/DnpCSb+FJHpJEfGPUObPlMz3AhBk8Ib+vF/86Qv9+YD4MyX058Piz9TQn4+IP9NCfz7K/4T6EGXn8KidRxWpnxWJx79XIp4XEW8cUyJeEhHLD1cZnheieVlE7VWveU1ErD2iRLwhIvarxb4tIvZBKSHViog5qiTviYhPDykRH4iI99S7fCwiPjioRHwqIv6t6uBzEfGxGvGliPhIjfhKRHyoRnwdKlSN+FZE7FZv+72I2KpGHA2VoUb8FLpCFewXEfGFWuhvIcHUK/4QETvVK+5dJSpILfR+EfGFGvGAiPhEjXhYRHyqRjwiInaoEY+KiK/UiMdFxDb1tk+KiPfViKdDd1EjnhURq9QynhcRh35QLSRUhnrFyyLiQJF9iIgv1ULfEBHvqle8LSK+USPeERH71Yj3RMQ6NeIDEXFWleNjEbFWjfhUROxSIz4P3YXbcshbfAlROaF/fyWS//hRNQ4RsaTIOETES6rVfh+6hWq1R0XEKfWeP4mI/xQZh4g4rl7xm4j4SG09f4iIn9WIe18TcqhZ7hcRa9QrHhARP6rt62ERsb7IOETEU0XGISJeLDIOEXG/GvGkiHhEjXhaRKz8TjUOEfE/tT6eFxEHVNqXRMRvqqQvi4j7VElfgwhFA2+IxPnqDd4WEfvU7O+IiGNqxHsiYoeqow9ExHY14mMRsa3Ib4iIj9SIz0XEWhX0SxHxuhrxlYh4S434WkSsViO+FRHLVR19LyJ+VkGPiohZasRPIuI7MJ48b8g4RNRBcJx5vpB5iKi/qSb2h4g4qVbSvasxYqqqhftFxBfqFQ+IiA/UiIdFxAE14hERsUaNeFREbFWlfVxEvKZGPCki/qESPx2KUCV9VkQcLPIdIuIrThxS+UsQpaj/Zc2/XwsVBgLlpYSsQ0QdUTnfFhG71Yh3RMS2IusQEU+pHdEHImKFGvGxiFinRnwqIj5RIz4XEb+rEV+Gqle1n69ExEcq+Neh+lar5lsR8bIq2Pci4px6xVERMVO94icRsUSN+EVE/KDe9jcR8YCqsz9CkqoquhcGQfBzpsgyRMQO9YoHRMRR9S4Pi4gTKssjImKaiv+oiHhbLfRxEfGBGvGkiFihlvG0iFhbZBki4liRZYiIP4rGHSHBVGf8soh4XY14TUQsVSPeEBGfqRFvi4iH1Yj3RMS/VNoPICInZF4f83+HrO9TceH2IhchIr5Tc34pIpaoNfmViHharYWvRcRTqnq+DUWotfA9v2NoUHVUJD6hVvNPIeHV8n4REYfVO/4mIr5Us/zBywu5jXvXwL9DXuV++Df8PKZe+ICIWKWW/bCI2K3iPSIi5osr/Jd5vFOCgVIsj6VcnsOCrA3z8p+2jAVPp0O0R0S39GbkME6UksNK+nNYKY8/yPwbS3lSpngv98IlBdksx5vPSoofFvR0goweKMiTEvD6eVyKiGONmDfXl8PymScXbtWIsdyUHE+Op563Ymkvy/b4eHEQU8/LOosi+L8zSntYwOMXFwZKww1YLiQUJeZ4Uy73weWQLZjfOdsblgbigFsKnvOMyfEWZjM/lAPX5fg6g7Ta6zw5qSlTgimpmtuk+jlBij/oyQ1FczGB1s/FAaxUxAJxzrsl8AmJzovM8XJhvFyYrkKUMAFC94XY1FDVMZgO5PqgUrjMpbxwa4UzC+sTsualFACxjzOlDA96RnAFeEfwWwR9PbOhDJihFN0Di+G3hjIBAOTBeuAltqU1UiSQVwgkcqVrctXj/0I5vMHf0rtme/gfKTne4UFvG8gp0nCOlGFYeLq2cLhYLbx+UeEFUDJIOyIP7AZuMBwwuSXxxpCR4wt6O0O6UfkZ2vIzNeWfYYbSe0xLn6ktPUtT+llN6VHEh0zG4mdpb+AvAL3DbzbmEcYc3MPvdH6rgLYJ7VO9NiQUXsrNJSWEHLIdQE7hyD5MQ2RoiEWlBbNDNg+tgQurKQH/wBJ855cQ9Pu5UEUwOdwpQHtiYNslQ0gBjXh7i+oM7BoF1dg1Nlr4G/6MpJGAtsJKmC49RbcStTkFNLo7oUteAOoyBbBBlykgGy/GULQSFB+1HxIwZ2zwZ34n8MvgVOD/StsP7oP2/BkKEVY0JOWl8saelxKs2xnuntd5jN41KcF8cBg+8FUgOvcN5zydsn2Vw70o6Ix7MuV6dBNTgvWhVHGDehBVGf6CZgNGmIK25IWqAcsAY/eDQRth+wAbFJeKPUwOeAYwhBxuLVAXPn+Oz69URlpRZcANDzIQmteFqIODnD9MZiXlqGHKScMUw9LyWCkQNti401gI97FOEJ5jXcaOxas1UGmoSxBdWBQrgCrJ6gyXCbtiil2pRKWK+im0siK/HPLn2tI9ULpo3qrDRuG8QnCiYlEHNBorgEbrF2KMTsjBGQRrdgZ40BpIq5pwlqH5g67TVLC0kuBI/H09nikwfuB9KJQERgH1xX0I/gtcMOTl/wKDAbvEam7JwG0Klwq50nmuYDqM8NBtlwKL9sKf/ic8ULA6NOEuUxnHaEc5wuiCPhgW8AFO6N74L7w3/gvvDReNCKaErqvHfHwaB35bePX0ETmiCC4DSuMDQbhZ6NzT7y8DV4q+O6UU3ANGU/5MHJzBcqH/0waerClgI5DKHUAWdhLwBx945KaDQ8iC/6fB/1P40Ov//wf1fe6cb0yJm5jH60tJS4fFaH8gu0TJUqXLlL2oXPkKFStVrjJyVLXR1Wvk5ObVrFW7Tt169Rs0bJTfuEnTZhc3v6RFy1aXtml7Wbv2HS4PXtHxyoJOna/q2q1Hr959rul7bb/r+l8/4IaBNw66afAtw4aPuG2MPycdTK5Kridwn8cPOvLmQG8/Ps/Dx+Wnqwwf3sTDOmWPhcimhbke+PEOz83K8UDbBcPnauO2ktMJgswRwdTCsdlToZXAFd5gsxHBzMLse2E0zqcaMEbP9QUXpeamwD3ApfLu7s689OF5GUHf+OF5mWA3YAFQWE5al7y0HPgbTLzLWLDFyjnQJ+akgYQwiE4fAQ7Uw4eZcCX3zDwzb6E9UqbwFgnNpUcqjOP9BdlVoKkD1dTzqX4Ko2pEqc4n+gsXO433MgDMywzx5PlyQGKAgM5Wg5EHovWAG3KEHmOgPkB+ECvH36UKdKhpHAGyIUIKZMrxQUGCNrtyDtQP9sc53quyRwfuDckO1wvZP/1dlT3oBUHTgvUKeaFc/rSclJBWzpN/CsrPW1esDPdaYKgUxjAqMMXPI7hLKlFiVK/Qf934fyDsZpAEvVXOiBIp3XpN6cn1GvwK+DyBq/k/a3QDp8ILhNwjC0P/FfD/Cv3BD5XcNUeUSP0LJIzB7Dmdsq/EUjpnX+UPZoIN3CNcYi1eGAx0KsC/waF7AhX45bX5ZKclXDVZuXd5fzAV/p7E/4aZ10XBWvDX3fyvxp2y7wy2RwtpOiKYVQi/G9iIYBrU8kQhZnA//7tn9q2BiTxDu87ZZQLj4fahhu0NnmKA6vH5YKYKf+3EwYYfyw8G4GeiP1gRfu7iiXeNCTblwn3K7ZjHFEBkmxHBO3uOzS4dGOsPVg7xfwVlpk4YM2bMCF5oQXapwO08/xk+0AhWgMx3+oO7RFM9X+w7wsW+OXBHUc5KkPMOf3CHfs7x4TkHAyb8xacH2YFR4p+dskcGs3Uzjw3PPAhoQjluC5bQzTEmPMeNAfBcIseIYEndHLeH5xgoKoXnGB4spZtjdHiOGwKjlRzDgqV1c4wKzzGgiPzWYBndHCPDc1wfGKnkGBosq5vjtvAc/QO3+YPlQ5pvOKKE7zZ2G9oSz9czOzVwc9EfKYHB/uBFuqUOCy/12sAwf3C7vqZvDb+0b+BWv0EFDg2/8prAUJAl+0Z0AYE/48xfjJmh8w8NnlJFK/lTsClY281+aAs+3vQZznfolZ1AK1f7wap8gR78Kj71IFe175zdI1gHyrvRD7bhC3Tj8voCXf2gRV+gC89XxiBfl2BdyHe9H3ThC1zFr7xI90rePlrBlf15Zf/BXU2wAfx5Hc9RTi9Hnc7ZnYMN4ZJ+XHu+QIEfWqYvcCXPUJFkUN3FZSNKeD3CV4Ar6hSsCSVc6w+mwU9ffzAffq7xQ0P1Ba7gBVU2qN0rgk3gyj/7oZ/3BS73B6vCTwd/sBr8tOf5quvla9A5u33wEsgH9V0DrrzMH8yBn7b+YC78tPEH8+CntR9E8gUu5aXUCi/lslwYFufCahKaRBtwe11at/a01rlSlbOVP1gbbghuuzYUeokflOgLNOc56urlaNM5u3mwHWSAyqwHVzbjVzbUuxIcN6/NgWPAmXbKbmvgwzuGZA2Z78WBjoYFhkpqE+ygW9IV4SU1E+rRLQmzZrcJNOFXNDIQvhXeMs8T3AQ3bQnjni/RQ6cDe1Bp7oXZHQKNIxXSUsjNi2ih5mkfyNfPA9dpnEwH1gEHFxxK+JZ8YTrhGdU7gHBQBlehlvKSQENDAUWpDfC23NbyQaH1/MHG8FOXZ2qil4mPD4RUJUrUTw39B9MkjydVjA94ojpGaAOJ9cUYgS8zBT/gtwLTFYMFb6C2/n0wfx1+p4+UKskCa27t9bbmhcFAog4voy4fc8H4YWx2bXHvQEsjuXlHXhemo6Hra/qxZKgtuL4p1USIoUSJmmmh/xARFPJxaAAO4rDUvObAtIUXdLHC5AvU0C8T0nM50VYt0cVe78UhIsjmDeapRNXFrYSR6pXGifKKiKr6sWSwrWAzUGAlnq2ZnhA4xsmuE+WKztkVg9t4eQ10LvtE02tlVw/lEg0xu354O6wYqK9TgLbby64WXkC98AIqgEnSAj7TFlA1vIC64QWUF8Z8XgHaIRZMXMIKqBNeQDlubKSAz7UFVA4voHZ4ARcJMz+vgJ3aAiqFF1ArvICygVo6BXyhLaBieAE1wwsoE6jJC7g4vIAH03J9MEHh9h6aoLx8Bh6opvOF5DvzMnLS4OGq0QSlJsxO0kLzE5iY4MJlxog8yIlzlDQ+R4G5pjJHKa3OT0oHoCQWbE5FUVhCjiwdZmKxyZZnTbZSqmylArnce/oC2cKJQoM439eCU/fw2Z0qbXZ5EFM7vzMlYo41EUuoIpYAP6ErmyJUY/Sze3nTrcZr0LJo1ayJBquuIdH8AfBBhtUGWv2SCwXXaJTdkwu7m8dX1ghrXtWwjGxFWFhrCwmbAf7PuB5jqbdK1kSBMkOipAcqGogSaqCWa6WiNVHSVFHS+AQddkrwpyvn9Yhfa7t23nWlVaiQJia/qQGYv2+AhwzwsIQ/a+Dr+PB8FkrKCS3YhwrC4QxfwPCMKemvCUugw4P3wdoQLK9A2bBOElBifw6LLRGK/QzWYjCWt8/3+W/AH/w3//VjBQay/MGN/M9Mf/A9/pvhD5aDn3Q/EMFvmh8WQj0BGKfwDow/kG0GPz4/H1Fy0WEhh4v+LiRy2bNwgZg/NGZ+5t9eEp5TKyuqmtXUyjAk5E9YknQhNbTwmecp0QeWPv/sS0kNX/zsc42y/Fm1WoTFz9bnrX4WdunarXuPnlf3vpavp/FlQ1hPS+ErnLCtVayn9YPIi/haGt/JypcaxVoar0t4EiiW0uAiXNviK0z9YPoF/9oAY6ye+FSLL95cy6N+hKgeGAVLH3ySxh+k8yu504G1DZFxPz5t8uECUA++gMGvhEk1TOcglj8T64ZlwLJDoA+P4k/QumIUrCvwqZwo9jgWCwsHfHrtg9UlPoWFGX+gN286DcJbDs/Nm7Yv+B1m4+YI1wmZe/JFhcCf+J/8McpVeDVfPOqlRHXGKL48BRN0X/B7iOqEUXyhqCeP+hiiCjAKlqb4BJ3fqXP2lRjF15i7c6na0mGeD9xK5+xCvK4qXNdNKe0KjKoGUV151CcQFcSo6hAFM3lRg7hbASapnkChImwHjMrB2WSo+tpjVC5EdVag22FUHkR14lG/QdRlGMXn2QU86ieIaotRfBUQpuu+4GGIaoNRfLIKc0QfDOA6Z7fGKL7scIU/2DrXG2inKOkA1jZfWIDJGsqCuuflXAoTVx4drA8/lyvULbEovqAAs/Q2UFQbnrIJUi7BFL6O0C5kRjAF5lGNxKwpDS5uxVMOQEozTOGLBJj/F4hqilGNIQom4qKmmmAUXyCAqZAPn7g1xii+IoNl8RvnYxR3US0VrO8R62Ix0eGm2Dm7UbA5/NlCqd6GmImvIcDURtytAUa1gKjm/uClIG1jP6y+evks1Bc8AhfUxQv4gmxTReg6GMWXW5r4oTQvnwYI9lqYcinONEI3qIlRrSGqkR/yePmAW1yciyltxDTCFzwGUTkY1RaiYGIgblYDo2Dxgg/1RcbqGMUXGur6QXQvHzQK9VXFFFhN4INqkb8KRnEnXssfzICLYSol7K8SpqDzxwK4aVXEOOiuPDDaCxFUwDju+AM5ikbKYxz2J1ger+xyGId9C8zPMuFWMIsSEpfFJJxKV1WKKINx2FNV4XGHIK40xvFleBjyhFphKYzDuTGWxxVZEuNwUltRsa4SGIcTV+inhejZGIdz0PJKXADjcPpYzg+16A2U8gd98AMPE0WVZeIVOGEsozTDDIzDrrG0UoH8UaFXTARLKaXzBxtesUSO5XECeAIEcXxaB711KC4F4/hMDfrrUHk+jOOTL953tweRoHO+DH7SRC4YXYulS+ir+ZV8lsUv6QCXQA9dH36gh07N5XuacvhmIuPBBezHuA86G2UYIXKEden+R/ZXhfdPmB9e0/ExePGEXc5OeGvAv2Bqz9JYBsuEC0uwMuwiVo5VZJVZdVYLdptdzJrDtZewFqwla8UuZa3huWxbdhlrx9rDms1JuElHdiUrYIWsK+vOesI7QV6WBTfMZiVZKVaalWXlWQVWiVVhVVk1VgMIcuGJeU1Wm9VhDeExdWOQQEhzsS9eaZrCUMUuaerELU0tG6UpH7c0F4VJ0w3lsSpNTkia5bA4lM9WQNiYrYSwgA3y8dfBhkDoZUMh9LFhEKayERCmsZEQZrDREGayMRBmsXEQ+tkdEAbYRAgbskkQNmLTICxk0yHsyi6Dkm9n7SEcwzpAOJZdCeE4VgDheNYTwsnsBQinwa4XD5vEJsBDr2yol6nwy0kH+3yhOpniS9XUxGR4oSu8lvYDe2/Wj13H+rPr2QB2AxsIr6kNYsPYcDYCHn+MZKPYaHYXm6jq41TcLedXG1vO3ril2RcmTWzWoUhzOG5pjtgozem4pTljo6bslia+dvwQttdZ2F4fwfY6F9vrY9heF2B7fRLb62Jsr89ge30e2+tybK//hDCfvQJhY7YOwgL2DrbgjdiC34ewG2uFLbgLtuau2I67YTvuju34XmzHiyH8K2uM7fi5UDt+K9SOZ6jteE1YO36NtON1lttxmbj9aikbvbzd7Tg+aRrFXTeNbehzFGl2xl03uyT2cfFpqnLcmqpooxW3jFuaS2yUxm67iU+aY3FLc9xG//8Bjtq2Yi/wKfYCO7AX+AJ7gd3YC3yFvcA+7AW+wV7gIPYCR7AX+BF7gRPYC/yCvQADH17AfBAWsjQIrY/jvg/5/7Mh//+R6v9/D/P/v9owjrN7BhSfV6ked8upamPLaR+3NJfZ6P/tHnHHJ029uOumgcSzw/ikaRO3NJfaKM3BuO3mkI3+Py/uuoHnC9JKE1+bsnvFJT5p7F6Nik8aX9zSeGy0mwNxt6n9Nrapc3FLc9bGnsHuXjO+urHbbuxeN7R3xTATxo/M1Hhzgc66oT8l8euG6XHrI9VGr2L3TC0+aexei4lPGrtXP+TycXKN8OLTlN1z6vjqxu4WHp80ds8o49OU3etUcs3h4pPG7nlKfNLYPcKLTRouA5dmLfTWXrYOQh9bD2Eq2wBhGtsIYQbbBGEm2wxhFvuQb1tnWyAMsG0QNmTbIWzEduDIYyeOPPbhyGM/hIXsAIRd2XQcE1yKo4Eb0vi44RYIb2dDIRzLhkE4jo2DcDyrmuFht7Kt8MoMHzGUhBHD1bDvKTtFGTHs8WhHDLs8548YSqWZHTEo7JORfQqyT0X2acjOZc5gM5D9QWSfieyzkH0Oss9F9nnIPh/ZlyD7UmR/DtnvQ/bmyN4LSXsj6Y3IPghrYwzWhh/ZZ2vYewB7aZV9URj7AsL+WapV9pPIfgrZf0X208h+BtnPIvs5ZPd4ObsPwgBLh7Ahy4SwEfNDCGd5QNiYVYCwgFWCsJBVg7Ar1u1kVh/Zr0PG/kh9PdbDAKyHW7EGMpE91VvE3gXYy6rsZb1a9pLe89mvl469AlB3tFADsyC8X60BI/JycAJsOPnNlskTPUuoguRmZgkvw/X3nzdLMJodVCLkD5ueHSjkq5B8NZKvQfJXQFdetgpCH1sNYSpbA2EaexPCDLYWwky2DsIsth6tYANawSa0gs1oBdtQ59s1OjfzPFY8iRU63xjS+UqvQr4lTOfVCPl2y+SJ1nmuaZ3zZ9lmdV6DkM9yic5rEvIdLiGvTcg/l87auT83Z+2vW7D2uoR8tkt03pCQ75RO501M6/wtCzrPJ+SPuETnzQj5F9LpvIVpnb9rQefNCfkcl+i8FSHfJZ3O25rWOd/XYVbnrQn5312i83aE/EuXkHcg5LtdQh4k5P92CXlHQr7HJeQFhPwr6Xx7oWnfvs2Cb+9MyOe6ROddCfle6XQuyM3oXGhbkEfTeXdC/pxLdN6TkP/HMjmXIx8laMx6IXlvkMDL+kDoY30hTGX9IExj/SHMYAMgzGQDIcxigyD0s8EQBthQCBuyYRA2YqORdgzuix2H+2KrI2EO8ucifx7y10R+vqY/mR2H8H4Yo3D+IbDqzMl7qWuvI1O05CMIuVc6a59g2tr5mrdZD3cHIf+HdOSTTJN74Uqz5BMJ+aPSkU8xTT4e/IJZ8smE/BfpyKeZJp9kgXwqIT/lEt8+nZDvk478QdPkR9HDCf5o5DMI+dfSWfss09b+oAVrn0nI/ysd+RzT5Ecs9GqzCfkJl4xe5xLyeS7xcPMI+TfSkS8wTf6zBQ83n5AfkI58kWlyvnvDLPlCQv6tDTMWYZ/xz1uszljEXEVYe7QZy2JCniadzpea1vlvFnS+hJAflGKWqtX2MiQ3o3OG/bm5WepzhDzFJb79BUL+nUvIlxPyQ9KRrzRNznfgmW3nKwj599KRrzJN/ocF8lcI+WHpRq9rTI9ev7Ywbl9NyB9zybj9TUK+zCUebi0h/0E68vWmyfm+YrPtfB0hPyKdtW80be1dLaxMbCDkz7vE2jcR8qMuId9MyI9JR77FNDl/c8BsO/+QkP8oXTvfZrqdD7fQzrcS8hdcYu3bCflxl6xM7CDkqS7R+U5C/pN07Xy36XY+2kI730XIX7RMnui39fYiuXhnrzyymXlzT3lnz+hdvT2EfK3lt7YSTS6s3fzbisLao5HvI+TvuYR8PyHf5BLyA4T8fZeQHyTkH7qE/BAh3yod+RENeUXbfPth+u6SdOTHNeT8HWV7yI/RVWfpyE9qyCvbRn6CztWkI/9VQ17FNvJThNwn3YkLZzTkVW0jP03Is6UjP6ch56cQ2EN+lpCXkY7cl1pEXt02ck/q+eTlpCNP15DXsI08lZCXl47cryHPsY08k5DXkI68pIY81zbybEKeIx15WQ15nm3kpQl5e/nG7RrymraRlyPktaXTeRUNeS3byCsR8obSkSdmrlaNkAels/Zcjc5r26bzGoT8SpfMz2sS8gKXkNcm5J1cQl6XkHd2CXl9Qn6VS8gbEvJCl5DnE/KuLiFvQsi7uYS8GSHv4RLy5oS8p0vIWxDyq11C3oqQ/8kl5K0JeW+XkLcl5H92CXk7Qt5XOvKgZpZa17ZZagdCfq1LdN6RkF8nHXlnjc4b2qbzAkLeXzryrhryRraRFxLyAdKR99SQN7GNvDshH+SSdt6LkN/qEvLehHyYdOR9NdbezDZr70PIh0tH3l9DfrFt5P0I+W0usfYBhHyUdOSDNDq/xDadDyTkt7tE54MJ+RiXkA8h5OOkIx+msfYWtln7UEI+3iU6H0HI73QJ+UhCPsEyeaK/OzUGrV18faoQrd3MN6iUr08ZfXVqNCH/q3TkQufmv7sldB6NfBwhn+ES8jsI+QMuIZ9AyB90CflEQv6QS8gnEfKZ0pFP0fj2brb59smE/GHpyKdpyLvbRj6VkM+SjnyGhryHbeTTCfnfpCOfqSHvaRv5g4R8tnTkszXkV9tGPouQPyId+VwNeS/byOcQ8jnSkc/XkP/JNvJ5hPzv0pEv1JD3to18ASGfKx35Yg35n20jX0TIH5WOfKmGvI9t5EsI+TzpyJdpyK+xjfw5Qv6YdOTLNeR9bSN/gZDPl458pYb8WtvIVxDyx10yV3uFkD8lHflqjc772abzVYR8sXTfwk7MOZBrCPlyyyfpJKe1v0nIl7ikna8l5M+4hHwdIV/qEvL1hLyJ5XcUk5N8AyF/ziU630jI/+ES8k2EfJlLyDcT8uddQv4hIX/BJeRbCPmLLiHfSshXuIR8GyFf6RLy7YT8ZZeQ7yDkb0pHvkszP+9v2/x8JyH/l0t0vpuQb5aOfK9G5wNt0/keQv6BdOT7NeQ32ka+j5B/JB35QQ35YNvIDxDy7S5p54cI+VcuIT9MyPdKR35MY+1DbLP2I4T8G+nIT2jIb7GN/Dgh/8El1n6SkP8kHfmvGp3fapvOTxHyUy7R+WlC/rtLyM8Q8j+kIz+nsfZhtln7WUJ+1iU696SR77G45EmDj5CnWSZPzqfIqYT8Jem+RJMJJObIJ1j4Ek06IV8hHXm2afKJFsj9hPyf0pGXNk3+mAXykoT8by75amhZQv6zS8jLEfKV0n0FvBJau5nvq82y8BXwCoS8knQ6r2a6nT9goZ1XIeQvu+SbejUIeWWXkOcS8iou8XA1Cfm/XKLz2oS8qkvI6xLyai6x9vqE/BWX6LwhIa/uEp3nE/JXpSNvZnokM9PCSKYJIV/lEp03J+TTpBu3tzI9bp9jYdzegpDXkI68rWnyRy2QtybkZaQj72CafJ4F8naEfKp05B1Nk8+3QB4k5LnSkXc2Tf64BfICQp4nHXlX0+RPWCAvJOQ1pSPvaZp8oQXy7oS8lnTk/Ewwc+SLLJD3IuS1pSPva5r8KQvkfQh5HenI+5smX2yBvB8hrysd+UDT5E9bIB9AyOtJRz7YNPkSC+SDCHl9l8xYhhDy11xCPpSQ3+8S8mGEfL5LyEcQ8tUuIR9JyBe4ZAVyNCFvIF2vxvf9mOvVXrTQq40h5A0tk5/EvVGncG/Ur7g36jTujTqDe6PO4t6oc7g3ygOS+ZkPwgBLh7Ahy4SwEfNDmM+yIWzMKkBYwCpBWIjfee/KJiA5P0l4MnsV2eoj23W4N4qP8May63Fv1ADcG3Ur7pxK9Qrysip5WW/YqaeE/EbL++ESTS7ajiA3wyysPRr5REJ+k2Xy5Gznkwh5I5d4uMmEPF+6dp4Ya59CyAe7xNqnEvLGLrH2aYS8iUvGcNMJ+V9dovMZhLypS8gfJOTNXOLbZxLyIS7x7bMI+cUusfbZhLy5S6x9DiG/xSXWPpeQX+ISa59HyFu4hHw+IW/pEvIFhLyVS8gXEvJLpfPtizWrUW/Ythq1iJAPlW41aqmG/C3byJcQ8hHSkS/TkL9jG/lzhHy0dOTLNeQbbCN/gZCPlY58pYZ8k23kKwj5HdKRr9KQb7aN/BVCfpd05Gs05B/YRr6akE+Ujnythvwj28jfJOR3u2TGso6Qt5buieIG008UX7PwRHE9IW8j3Rhuk8baz9pm7RvpbhHp2vmHGvL/2Ua+mb7NIR35Vg35OdvIt9C9UdKRb9eQM3j2YA/5NkL+hnTkOzXkPtvIdxDydS75NscuQv6ES9ZedxPyf0tn7Xs11l7eNmvfQ8j3uGQMt4+Qt5VuDHfA9BjuTQtjuP2E/DLpyA+ZJl9rgfwgIW8nHfkR0+T/skB+mJC3d4lvP0bI/+MSD3eckMOJSq7Q+QlCvs8lOj9JyC+XzsP9atrDvWvBw50i5EHpyM+YJt9ogfw0Ib/CJU8UzxLyjtLp3JNuVufvW9D5OUJ+pUt8uy/9fPKvXbKzP5WQ73dJr5ZOyAtc4uEyCXkn6TxctmkP96EFD+cn5J1d4uFKEvKDLmnnpQn5VS7ReVlC/r1LerVyhPyoS6y9AiEvdIm1VyLkxyzrvBr0Ol5WA0Ify4UwldWEMI3VhjCD1YUwk9WHMIs1hNDP8iEMsGYQNmTNIWzEWkCYz1pB2Ji1wz6sA4QFLAhhIesIYVc2E8n3Yr91BfIXImcXrAV+ztBY1g1rgZ+8M541SRfkVdIV8rbpYWeFEfKmlsmFTuzlNyI3wyx0Ho28gJC3cQl5Z0K+KMUd5IWE/DmXkHcl5MtcQt6dkC+3TJ5o5l7o7QX5Ptt8e09CvkI68j4a8v22kfcm5KulI++nIf/GNvK+hPxN6cgHaMgP2Eben5Cvk458kIb8W9vIBxLyd6UjH6IhP2gb+WBCvkM68mEa8u9sIx9KyHdKRz5SQ37INvIRhPzf0pGP0ZB/bxv5aEL+lXTkd2jID9tGPo6Q75OOfKKG/AfbyCfQtVfpyCdryI/YRj6JkB92yYxlCiH/WTqdT9Po/KhtOp9KyH9xic6nE/LfXUI+g5Azl6zDPUjIfS4hn0nIN7vE2mcR8h9dQj6bkD/hEvI5hPwFl5DPJeSXuMTDzSPkLV1CPp+QX+oS8gWEfI1L2vlCQr7BJeSLCHltl1j7YkJe7wLvmaDMSzWz1B9tm6UuIeRNXKLz5wj5ZdLp/AWNzn+2TefLCPnj0q3JrNCQn7SNfDkhf1I68lc05P+1jXwlIf/MJb3aKkKe4RIPt5qQZ0rn4d7UWPtvtln7GkIekI58nYb8tG3kawl5KZdY+3pCXk06nW/U6PyMbTrfQMjruETnmwh5fZeQbybkDaSz9i0aa//DNmv/kJA3dInOtxLyfJeQbyPkjV3yBs92Qn7cJeQ7CPlJl5DvJOT/dQn5LkJ+2jL5CHxfbSS+rzYa31fbg95uL3q7fejt9qO3O4De7iB6u0Po7Q6jtzuC3u44ersT6O1+xZ7sNHq4M+jhGuKbao3wTbV8fFOtMb6p1gTfY3sY6+UiPEmsM9bOsZCH2616uFNhHu4kIe9p+X01Si60FD+/VXLBLHQejfwsIb/aJW/qnSPkZ2yw9mTQuSfjfPJeLrF2HyH/k0vIUwl5b5eQpxPyP9tAbi+zP4PXoxnyihZ6tUxC3kc68pKmyStbIM8m5H2lIy9rmryKBfLShPxa6cgrmCavDsxmycsR8n7SkVcxTV7Ngs4rEfLrpCOvYV7nFsirEfL+0pHXNE1ewwJ5LiG/XjryuqbJcyyQ1ybkA6Qjb2iaPNcCeX1CfoN05E1Mk+dZIM8n5AOlI29umrymBfJmhPxG6chbmSavZYG8BSEf5JIZS2tCfpN0Om9nWud1LOi8LSEf7JLVqA6EPJAmG3lH1Lkgr2fbdxqChLyEZfLkbOcFhPxml3i4zoR8iEvICwn5LS4h70rIh1omT/TXh3qihzPz9aGH0P+JbxBF+/pQd0I+0yU670XIh7mEvDchH+4S8j6EfIRLyPsS8ttcQt6PkI90CXl/Qj7KJeQDCPlol5APJOS3SzeSScx3FAcR8oUu0flgQj5GujWZoabXZJpaWJMZQsjHumRNZhghryjdmsxIzZpMI9vWZEYQ8srSkY/RkOfbRj6akFeVjvwODfnFtpGPI+R50pEnpp1PIOS1XEI+kZDXkY58ssbaW9lm7ZMIeT3pyKdqyNvZRj6FkDdyyXr7NEI+Trox3AzTY7iWFsZw0wn5eJeM4R4k5PnStfNZmnZ+hW3tfCYhb2xDO7fX2ueYtvZLLVj7bEJ+h3TtfJ5p8rYWyOcS8jtdMj+fT8gnuMTDLSDkz7rkPZaFhPwu6dr5YtPtvIOFdr6IkE+UjnypafLLLZAvIeR3u8TDPUfIJ0mn8xdM67yjBZ0vI+T3uMS3LyfkHaR7F3mlZvR6pW2j1xWE/HKX9GqvEPLJLvFwqwj5X6TzcGtMe7gCCx5uNSGf4hIP9yYhv8Il7XwtIb/XJTpfR8g7ukTn6wl5Wcs63wgeyMs2QehjmyFMZR9CmMa2QJjBtkKYybZBmMW2Q+hnOyAMsF0QNmS7IWzE9kCYz/ZC2JgdQH92EMICdgjCQnYYwq7sb8h2LfqwbkjYFLXdGvXcBq2gPVrB1aj/nRmCfEOGQr4/Q0u+j5C3jvH0JHv5jcjNMAudRyM/QsgXx3j2Z7KRHyPkT7uE/DghX+IS8hOE/BmXkJ8k5Estkyea+Vf09oL8Ott8+ym6Aikd+RkN+fW2kZ8m5M9LR35OQz7ANvKzhPxF6ch9mUXkN9hG7sk8n/wl6cjTNeQDbSNPJeT/lI7cryG/0TbyTEL+snTkJTXkg2wjzybkr0pHXlZDfpNt5KUJ+WvSkVfQkA+2jbwcIX9dOvIqGvKbbSOvRMjfkI68hoacvzNgD3k1Qv6WdOQ1NeS32EaeS8jfdsmMpTYhXy+dzutrdM7fjbFH53UJ+Tsu0XlDQr7RJeT5hPw9l5A3IeSbXELejJC/7xLy5oT8MZeQtyDkH7iEvBUh/9Al5K0J+UcuIW9LyLe4hLwdIf/YJeQdCPlWl5AHCfknLiHvSMi3uYS8gJB/Kt0stVAzS+VnN9gzS+1MyLe7ROddCfkX0um8p0bn/IwOe3TenZDvko68t4Z8lG3kvQj5bunI+2rI+Vks9pD3IeR7XdLO+xHyr11C3p+Q75fO2gdqrJ2fOWSPtQ8g5N9IRz5YQz7eNvJBhPxbl1j7EEJ+SDqdD9Po/E7bdD6UkH/vEp2PIOQ/uIR8JCE/Ip21j9FY+wTbrH00IT/qEp2PI+TtXLK//Q5CftyyzieCNXrZJAh9bDKEqWwKhGlsKoQZbBqEmWw6hFlsBoR+9iCEATYLwoZsNoSN2BwI89lcCBuzBWjbCyEsYIsgLGSLIYTTJpB8Jlp7L+S/Ask7IvmVSF6ANdIJ+WdmCvIJmQr5/Ewt+TxCvipGa7eX34jcDLPQeTTyJYQ8LUZrTzbypYQ83SXkzxHyEi4hX0bIy7qE/AVCXskyeaKZV6C3F+SzbPPtywl5LenIX9GQz7aNfCUhbyQd+WoN+SO2ka8i5M2kI39TQz7HNvI1hLy5dOTrNOR/t418LSFvIR35Bg35XNvI1xPyVtKRb9KQP2ob+UZC3lY68g815PNsI99MyOdf4LkaJd+qIX/MNvIthHyBdOTbNeTzbSPfRsgXSke+U0P+uG3kOwj5U9KR79aQL7CNfBchX2mZPDm/ULGHkD9p+YSN5Jyr7SXka6Wz9v0aa3/CNmvfR8j/5ZJ1uAOE/HOXkB8k5HtcQn6IkB9wCflhQn7MJeRHCPlPLiE/Rsh/cwn5cUJ+xiXkJwj5Hy4hP0nIz7qE/BQh/59LyH8l5OdcQn6akHtc8lztDCH3uoT8LCFPkW7t1ZNVNEt90rZZ6jlCnuoSnfuyzifPkk7n6RqdP22bzlMJuV86cr+GfIlt5JmEPFs68pIa8mdtI88m5KVd0s5LE/KLXEJelpCXk87aK2is/R+2WXs5Ql5eOvIqGvJltpFXIuQVXWLt1Qh5Fel0nqvR+Qu26bwGIa/qEp3XJOTVXUJem5DXkM7a62us/UXbrL0uIc9xic4bEvI8l5DnE/Ka0n1xqhlau/gqySMQY88Xp5oQ8i7SkbfQkM+1jbw5Ie8uHXlrDfnHENpD3oqQ95KOvJ2GfIFtOm9LyPtIRx7UkD9pG3kHQn6NZfLk3BvVkZAvsrw3KjnJCwj5U5bJq+GXpWrgl6Vy8ctSNfHLUrXxy1J18ctS9fHLUg3xy1L5+GWpZvhlqeb4ZakWEOazVhA2Zh0gLGBB/NZUR/zWVCFa+0xkew3HcFcgYSFadRe0+a5o893Q5nuizTcJfXGqivrFqbZhX5zqTMhnWn66tAp1vhp1vgZ1/gq0Ri9bBaGPrYYwla2BMI29CWEGWwthJlsHYRZbjy1/A7b8TdjyN2PL34btfDu28+5I3gq13QU13xV13g113h11fi/WS0WokftZY6yXjaF2vtKrkG8Ja+ddCfnaGHcCJlrzQudmtC2sPZrOexLyv1jWeaKZe2us/Q3brL0XIZ/tkn2vfQj5YsvWnuh2LsjNtHPRwgV5tHbel5C/7ZJ23o+Qz5LOtydG5/0J+X0uGckMIORPu6SdDyTk66UjH2x6JLMG+zxzI5lBhPx16ciHmiZ/0wL5EEK+RjryEabJ11ogH0bI35COfLRp8g0WyEcS8jelIx9nmnyjBfIxhPwtl/j2Owj5Oy7pzycQ8iUu0flEQr5Buq/9T8Z2buYr4JssfO1/EiFPt4E8Gb5/PoWQZ0in82mmdb7Zgs6nEvJMl+h8Ot39aZmcPwPwsin4pGEqPmmYhk8apuOThhn4pOFBfNLA59h+NgvCAD4bbcjmQtiIzcO6m491twTrbimEhew5CLuyB1Hn9yFbCj5paI6EvXBO3hvn5DfiLH0QztvH4Lx9tkeQl1afNCzyaMlnEPJ7LT9pSDT5LA15qm3kMwn5VOnI52jI02wjn01XJqQjn6ch50/j7CGfS8inSUe+QEOeYRv5fEI+3SVPFBcS8mekG7cvRp2bIR+FFiH4o5EvIuQnXTJjWULIl0pH/pxpnT9kQedLCfkMy+SJPt33BSQXZ/x+Ztu5zssI+aMuOdd5OSH/u3Rnea/U6Pxz23S+gpDPc4nOXyHkD1kmX4sjmXU4klmPI5kNOJLZiCOZTTiS2YwjmQ9xJLMFRzLbcCSzHUcyO9BH7kQfuQ995H4cyRzAkcxq1DkfF01mrdCHXYr8NyD5LUg+FMmHYY2MQ/6toZFMtjqS2RM2kllFyCdZHskkmvxNDfmltpGvIeT3SEe+TkPe2jbytYR8snTkGzTkbWwjX0/3yUhHvklD3tY28o2EfIpl8kSvOn9o+hnLJ7gf2Nwzls2E/F3p1tu3mib/1AL5FkK+UTry7abJedsxS76NkL8nHflO0+TcX5gl30HIN1kmT/gJmJp3l/bZdwImXY1yyakqe+gKpHTnQO7T6Hy/bTrfS8j/6hKd7yfkcy2Tc3+Tj56mMeuFHq43yOdlfSD0sb4QprJ+EKax/hBmsAEQZrKBEGaxQRD62WAIA2wohA3ZMAgbsTEQFrJxEHZlB1Hn1dGT5aCfy0U/l4d+rib6Ob62O5mNxXFOO6ydISmCvJc6khmZEnYCJj1zwLKHSzT5YdPk4yyQH6JnDkhHfsw0+R0WyI/QMwekIz9hmvxOC+THCXkF6chPmSa/ywL5SXragnRjuNOmx3B8tmd2DPcrIX9fOvKzpsl3WSA/Q8g3S0fu8Zsl322B/Bwh/0A68lTT5P+2QO7zn0/+oXRv6mUiuXib46ht7y6lE/KHYxy9Jtt7LH5C/oh076uV1Oj8R9t0nk3I57hE56UJ+T3S6bycRucf41jFDp2XJeRfSkdeSUO+1TbyCoT8P9KRV9OQf2IbeRVC/p105Lkact7P20Neg5D/Vzry2hryT20jr0nIL5buGUt902O4PRbGcHUJ+UfSjV7zTZN/ZYG8ISHfIh15M9Pkey2QNyHkH0tH3sI0OX8Oa5a8OSHfKt07Da2R3MzO/tMW3mloRchLuuSdhraEvJR0Ou9gWudnLOi8HSEv7RKdBwm5TzqdF5jWudeCzjsS8i7SkReaJk+xQN6ZkHeVjry7afJUC+RdCXk36ch7mSZPs0Dek5B3l468j2nydAvkvQl5D+nGcP1Mj+H4LjqzY7i+hPwTl7zN0Z+QPysd+UDUuRnyhy28zTGAkD8gHflg0+S8lZklH0TIH5TuPZahSC529qfhqX92vNMwhJBPcck7DcMI+b3SvccyUqPzDNt0PoKQT3WJzkcT8vul0/k4jc472/bu0hi6MmF57TXR5BM05FfZRn4HIS8jHfkkDXmhbeQTCXkF6cinaMi72EY+mZBXlo58moa8q23kUwl5rnRv3s8wPYarjfVibgw3nZA/JN3O/plILvY6l8L+3I5d3g8S8uku2eU9i5DPkG5n/xyNzsvYpvPZdK7mEp3PpXM16XQ+X6Nz7gXt0fk8Qn5COvKFGvK7bSNfQMhPSke+WEPO+zx7yBcR8lPSkS/VkN9jG/kSQv6rdOTLNOSTbSN/jpCfdskp5i8Q8m3SrbevML3efsjCevtyQv6pdO+xvILkZt5jqYLjHHPvsawk5H4byIV92stvhlwwC2uPRr6KkAek0/ka0zqvZkHnqwl5tkt0/iYhh+9yuWK3yFpCfqtp8mrF9H018WU1O76pto7Qpqc5l3Y9oa3pYNoNhLaKg2k3EtqBplcUk492E6G9wcG0mwntSAfTfkho+zmYdguhfdrBtFsJ7S4H024jtA0c3ANtJ7QLHKzbHYS2roN1u5PQLnSwbncR2icdTLub0C5yMO0eQrvcwbR7Ce1LDqbdR2j/6WDa/YT2FQfTHiC0rzqY9iChXe1g2kOE9nUH0x4mtGscTHuE0L7lYNpjhPZtB9MeJ7TrHUx7gtC+42Dak4R2g4NpTxHadx1M+yuh3ehg2tP0bBMH056h55k4mPYsff/VwbTn6L4rB9N6AmSvlYNpfYR2h4NpUwnt5w6mTSe0XziYNpPQfulgWj+h3e1g2mxCe8DBtCUJ7bcOpi1NaL9zMG1ZQnvYwbTlCO0RB9NWILQnHExbidD+7GDaKoT2FwfTViO0vzqYtgah/c3BtLmE9n8Opq1JaM85mLY2oWUO3h1Wl9B6HExbn9B6HUzbkNCmOJg2n9DWdzBtE0Kb4WDaZoQ208G0zQltloNpWxBav4NpWxHakg6mbU1oSzuYti2hLetg2naE9iIH03YgtBUcTBsktJUcTNuR0FZzMG0Boa3uYNrOhDbXwbSFhPYJ0ys12SFaeqZm9wA/+4Kf33F/6OxM7XmZ01GyrgFFokJPJksBGcvAV9HLwReTK7PqrBacOVmZXQXE3eF8/55QU364X0n4gg3/kkt5+KJ0JVaFVYUar8FyWC7LYzVZbVaHBSNI1Qulmmgg1VyUqqcq1SBdqQbEKRU9u6oPSnU3SkXPpfonStXbtFQ92dUxSEW/PNcPpboLpaJflbsLpeprUqouKJcddTUApbrVoK7+gVL1N21XdtXVIJSKn1OjV1dvolQDTUoVa13Nw/Nn5uP5M0vE+bAoFT83B05AQ3l6ozw3ooSpIPkYNjiqVJXisHXqw4ahTKNQJuqxfsKaGmpKpljrico0EmWaZCDT9yjTiKiWHo9MO1B3/GvrjfGbbgVsDMo0GWUaijINQ5nGoUyfoEyjTckUq5VTme5AmUYbyLQZZRpn0p5ik4na+ESU6W8GNn4YZZpgsp6s2Tj02QbegHqA51COSaocR3TlOByjB1Akod6SesiFKMlkk5JY1ZMiCe15aW/7LEoyxbQksWmHtnbawr9DSaZGlSSWFq7IQVsTbUFHUI5ppuSIVTO0BdFW8z7KMd2kHNb0khqSY4ZmdLHIG9ApX9x7sbcayGi9VeQDX9HdHtKM+8zdzRpX+N1macZzZu9mRZvhd3tE03tFvltVuFts9ZgTutdcuFcKmwehn82HMJstgLAEWwRhGbYYwrJsCYQXsaUQlmPPQVieLYOwAlsBYXW2EsIabDWEtdibEF7F1kJYyNZB2J2th7An+42fIs/KgHVOYmUhnMp+h5Z7N1sEdjmYPQXhzexfEN7EXgh4kfIV+OVSr4JfLvka+OXStwW5uwBrkC0Eaxa0ywMpKqtShxs0va2ZOoxFX4mpQ1p772Gt0jpsDCfhxlKH46LUocL1PnJ9gFwfIdfHyPUpcn2GXJ8j1xfI9SVy/Ru5vkaub5Dre+Q6ihQ/It1PSPcz0lVAoooQTmGVkIt/8+BuNgWJViDRG8j4VYjr2xDXdyGuH0Jc6SB3D+T6ROX6T8K5KNEvSEq5+PcbYuHi+pKB678GXLfHyDXCJNdvyPU7cv2BXP9DLm8250qBsCxLg/AilgFhOZYFYXkWgLACKwNhdXYRhDVYZQhrseoQXsVyICxkeRB2Z7Ug7MnOwb2msjTkqoyMg9BHzUaiR5BoDjKWyBZc5eGXc1WEX85VFX4VfXFfEmQsW+EqlZ1oLkpUB0kp14AYuXj7MsOVaDush1zUDvnXUGKxQ96nFL8dUn01MNDXU8iVOH0lmquRAddNMdoh9xsycDU24HomRn3J4jeaGnAtjZFLFn1dbMD1fIxc3G/I4A8vMfCHzbF9Jc4fJnrc2xK56Li3QYzjXu4PzYx7E811qQHXTzHOiWThamPA1T5GfZmd610G91VWDM3N9ayvBBRXHXYwqMMmMdYh970y2EbQgOuXGG3e7Bw20VwdDbhOxchlVl+J7lMKDPqU/Bj7FLNz2ESPATobjAGGxjgWlWUMUGigr/ox6kuWtZSuBlyNY+SKtuZQvZi4KJF1liKCVSDrVSEuLc1FIRptSzLTSmj7oC3DqEXMgT0xKZr+dzbIeFVobVWvtw2qdZ5oX029tHX/XOSVN2KdC1+t9dClQjSJqdsMMrqZDbIo9Ws0ngnCv0JPi0jtJrpGV8OuKW4P0WpWW4ergFPUrcITBEkFQXw1WlSTek/AZsOdotUllzlZbXazgc0mJ80yA5qSNrbAyC3PqrUkV6+y1KBXSU4aYS2UpnKIRkuQaKlfCPnEaNJr5VwGHkvIX9SPBkEyKn1x1e0LwKD09OGS+omkvFUU+fDY5FHkKLq/ng9fhq1S3D1yq1R29iaDHWvrdzaMzgWhoAuqNlyc/bpiw1b6dWHD3GNrbTg5/clsA3+itEitLoqrb9S2yPB65y0yvN5Fi7wQ3m9ODN5vtq73q6hT18Lii3dMshrkEPUePorN0qn1IFwnpLarPo3qbw74iXD/OBukiOwbi3x0bDWl1FCRRRr7aFEzThw5GfkGpcdJhnG21pJFj1M0HyuaT1KNyOk9+HyyqMeUbz6peDJtTYo6LF4bnqN6svD6457s/BFdss6CReuk88YLOZaeYzCWnm04llbqPtEr5mZaQ7RV8qK18cVY92LFXLtOrqxUJqLujetcb6WS1nVR33ghxtmKv7Pmr/XG2crKZGLq0mhlMvJMzO7xxmpdP7zK9HjD3hlqpF7BzAxVGSnaZUtGtmM0UoxUY0F1nc0Oe4psR2brKzl94nIDnyiXLTqrr09OS1lpYCnJOUsSdu+U9WWhG0qjeEk7/HZRL0e9pPk+7sI9C4xtLEOfBSbryu0qsnLrrP0GF2I1UXm+bE0PequJxbUut5qMtlaZWJcrrrGgkXSRx4IXbj0oNv3T9SBZVmCK1pLDJdZfgbmQaxarDdYsVhmuWVyIWf7q82b5q6LO8hM5T9bvua3Mk+2ZDUSaJ5uZDSRi7mc8qjEjkVz1k5z9+hpHjcjXRqFJrpnsFoOZrCzPQIueHISP3vWfgSoj+GSYf2tn2mIEz2fgygj+Qj7v1z41CK91o+f9ydmS1zvKL4mdw07xS/OjrLAll27EDlnjnfSJaOXGrVvv+RRt1XQnfXKtaorVBLqqqYzDE1O3Rs+rIq+gJasHFaMHp/ichQY+x95niZGemDh379I2R/W1OxxFsyvKuqvW1yfavyvrbtZGz3zdNfxdsGRtJ3uK8XmP8VNxM37oQuxaWRTDk56FDtodvs9RfueAAc3/97fx1+0hR1nKEUfRHDegUZ7FJfpdaqNncZF2FCfrTh0xC3TKOsK8KO3AGTP05KQRK1bGNMnVbsQuKqfscBMze6foRuwJo7q5EPM1ZURuZb4mRuTnz9cu5BOPRQZPPBYaPvFQpE3EGSjR6lIrbXi9cmnpmShF+2hoe5VzPs/30RQ9DbP/vapFunOChabfq0rWN+7Ec0btG3fKc16tTQhrKF5fXbQ/KdwS+HPe8y36wrY+7f6kcFmNWt+FOC9Jf39SpPOSEnnCkPH+pGgnDNnb7iPtv3Hu+TxGc6BEnGhjvNvKTP3Kpe0LscIZ27lWkVY4k2ukLvaKOWVOKPaKOYVGnNzkFBpxcpNT5oTi+apTzmATz1edsvog9pk5pd2IfWZOaTfi2bdTLE3sM6O6uRArQ8pJXlZm/uIkL2c8yRfrwU7ZGyX2JTilnYh9a05541msbhufGXchVkm0Z8aFt3CjVZLktCQx7nJK3y7GXU6hEX27cW9YnO+TKs9JrLxPKp6TnP8+cXLqQvQfxqeR2LPiE+lcQDMrPhfyvVftU51wK3DWWV1iD5tTfIzYw+aU2ZDQjVNGeWIPnFMsTeyBcwqN2AOX6NOpIj3nde7JXycdZSlizxulSdZ3fcWpt9p3feU6qzA5ey7RDzul5xLnyzllVCGe6Tnl2YQYVTiFRowqnEIjRhVy7IxUTqWz1jdEWv9OLl2IUYhTLEuMQpxCI/YlOIVGnP5NaYrrfRqjc44jv09j76gv0kzHyqjPGeOkC7mXXLs/NHyXltFe8gu3Ozu2Poruzr4Q55jo73CNdI6JLHudi860Cq9X/b3OiTyvxHhfrjPPKxE9hVOeyYv9eMZfHLkQz321Z4eFW3e0577JVfdiT5dT3isVY3XjN/F7oa30Rlvpg7aSiffPwvv78f7r8f6Z6fz+fggHs+4hG+kZ5WtGZSytxfaF+6ewfhD6WX8Is9kACEuwQThCGYwjlCHYbw5F3z4M+80R6OHHYCsYh61gIraCyUg2BcmmIpkXyXxIloJkX2Gd/gfrdB9Sjgy1gjtChBNCrWBSiPSI+r39gepYZbTOOk4ysBw3yUJtZBrSTUe6GUj3INLNQrrZSDcH6eYi3Tykm490i5BuMdItRbpYLG5BiG1JiGm5+p32mUXvhiapXk46yMbmOcjGVkaxMeW5RTKwaOVeBeNtvW8MJAPHqig6UdYHKYtWfntlVt70saaDDMPvC1DZ7alLRQ69U0NKRvm6gJNsJJn86fwo/lRZcaB6oRqRwerTDb6qELm9CpkTaTNFby2Hy5sZ4auWyWA/C6PYjzLDjFz/iarzohlmeK1nRfw6RHHIWiTj+WtTJUx9G4LKaIcsems8paJ+GULpE7U2mmi7VHbJRrNPrS0uBL7z3321d95qtKPC3LxVecvaTt3q69ScPDLVjeJHtDZWXD5Ou9823J6ydFfplXqLTRpFiqK76z+vKWPpaU0yjKvWmBxXJQPL2igsOcXUxz8HYRZbBmEXHev7BsJ7YmgRyT/3Xu8gW9sYhaVGsdqaHR73Bfjt4og1ns1S+YHlBn7ghK1+oHiZVhgwPZEQ35YMc7LFDloj3eKgtZalDlqHXxaF5ULMCZVzBKzMCZfpzAkv5FxD+zZ0uJzFMdcweivS3FxDeV6RDParrdvZsAajPekwmfzjNgeNY3c4iGWXg/qt2Q4aT+yRajy+0mDsOsbr1nn5PpPPX4tzXKHsfbXWp9BxRTLp4YCDfPGhKCzKc3G77MXIPvR2/5eM8l37ZKpnvpfNKTbD97L9f/8tn174Xjan2BjfyxaJRdl7Qa1Lzh4vXTOL0u690EouZC5e+y96iyJc3kyd74JfyLm/dkd8uKT6c3/F1l9By16FVrIa5V6Dcq9Fy16Hlr0eLWYD1v5GtJhNqIMtyLYV2XYg2y5k241se5AtgGzZyFYC2XYj27+RbS+ybQ6xbQuxbQ+x7dTsMxJvX72p2vqHOu02GVj4npdILMoYVSt/omVW9kNEk10rJ98PYfRtFa3sxVWv2ufs4XJm6b4Poqx9xSaNIkXR3Y2es1s57z8Z+h3eFp3Sh/K2KNt+XaUtWtm5yNvi+ft1L+TeOW1bDJcz8t65RPSbxv3l+d+nLxHxrU579zMZ+wsr7yglQ3/Hnyc6pe/mz+CcwsKfwck2DlGewVkZh/BncDKNQ7TP4MLlLI5xiPEzOCvfG0sG+9XWLX8Gpz3pLJnaIV9fka0dKjN4azqg7VBZG7VLLiM59NdGzX1n2Ak2oqz1UAo5LSX9vHM9lLUereRC5uKt56K1nnB5MyN8G/BC9DHatZ5wSfX7GGV8nQhZjWWk42sz3wVMjCz0PQZ+dpLZrwLa0zcbn0tgpm9W3u+wo34i14s5eWSqm+J97r7X4Ln7ViBL1n2w+wyYKviSl2m/AVP9JGY6YMDUMImZDhowNbeVKZnGe/z8EKesM/BzKiKxFK+tHTKwtQO27vdP1nk0P3sjWefR/FwF2ebRyikE1nRA59HJtF+E75cys1/ECTZ14ebdsVmWrPPuovMtwuWVbd6tPRMiXFJ55t16Z0JcqHm30ZkQ0ebdxTsmOGwwJliRxO81HjFg+t5WJnvXAIzPeJBvDeCYQf0es7V+E7HmY3SmR/Gv+SSTvo8b6PunJPYRJwyYTtvKpPQvidnDob+uG+1UaXvfezReuzTz3mPx6vykgc4p5QFczUwGOz5lwFTH1vegipfpVwOmerYyKf2LHW0zcpu0dt5QMswN+XlD8qxrnTawlwaufReQ7zuT513NMwb6aWqrfmTq15KpLfPztuRpy2dN99E/Jk0ffc6A6bok7qM9JfSZrk9iJp8B0w1JzJRqwHSza/tGvo/ZKe9w8H3Msr3DoexjtvIOB9/HfP47HMnUh/IzEZ3yzJqfiRiJ5UK+W6PdXx5uP/rv1iRTvfPzDuUZh6Ub9BsPJfGaX6YB0/KEzEPseVfK+J0GM+9KFW/9+g3qd3USj5+yDZjWJDFTSQOm9QkZEyaD7+VnZUbyvco5wIkeE5YGzYCfsqOnhN8ekqz/lDWwt3VJvGe4nAHTMVvbULJ+x4q/k6b9jlXx6qaCgW6O26qb5DsbvFKJSGeDF6+Oqhjo6EQS96vVDJh+TUi/mgz7Iflebqec28z3cjtlbyc/+9Yp6xX87NtILMl6tjLfj653tnIycPC9w7Kdca7sGramA3oWaXGdean/LUhzZ14mQ7vl5zzLs95Vw6Dvvi6J17tyDZjqJuTdMif4peLVT00D/TRLiH6SYQ7Jz3qQ81zP2HqP88/1LF77qm1gXy1c+24pP8Nenj6nroF+LrNVP7KcJVv0nlN4G5HtLFnte07hkuqfJXshnrErJ89YW5Ojz9gvxNmDeu9oRTp7MJn8C/8Ggzz+pb6Bf3kwidfdGxow3Wqrz0zkextG7wVGe2+jeOs536Ceh7t27MC/6xGpbdu7/9j4/TD53qtpYmArtyXxuSzNDJjG2sqUiHdQjN5xdNq+dX7WQrK0x2SqV/4tGqc8G+DfopFnPNbcwKe8mMTjsRYGTAuT2Pe3MmBalMRMrQ2YFicxU1sDpudsZVKe99D5vT1roMpcXf8c30i7PIt7nNfOoL5fde2cgH9Tyyl9Jf+mljx9ZQejvcRJ7K+CBkzvJTFTRwOm95OYqcCAaXsSM3U2YNrh2mfB/AwDp3zbMdpz02TSC38fXZ5n9IUG7eY/trYbZS9xoscJXfH9AlNfowF5rwYdRBs1yDBW6G6go69t1ZGy94D6A+oJZHjal67ZgV/8ew96GujkSBL3ob2M3vlIyPP6yM+ThW0lsk8p+h5IuF1lkjdtL+z39rTfAwmXVP+d4OK1md4GNvOba8dd/F15efr3Pgb6+d21+uHv/8ujn74G+vG69p0afk6APPrpZ6Cf1JTk7ef7GzCl28qk7L0qjj6zqK+k36WifSQ9H5vKaIcs+ueXRj7XoLj77wEGtlDSVltIJv/D35WXx/8MNNBPadfqh7/bF0k/yp4TO9u00bmnVr7nnAx1y981lMf2BxnYfmXX2j5/p0we/Qw20E/VJB4bDTGaLyXk2wr2nKFkfJar0/wTf7/FKe/b8730TmHhe4cjsRTXt6L13ymO/K1oX0i2Qd4snVZUlw30VmFXgYzdoTX1jNieuERcGi5JPU3Jkw1KnhQquQuUHVvJEw1KnhC3zNMMSp4at8wzDEqeHnfJMw1KflCtjZ5Rvj5iVPIQg5IHx11ydA3GWnI0q7NuG6mhkodCH1mXDYOwHhvm1et7hnorx3CPojuMgLLrs5EQNmBjdO8wOsY7mLWV2K0wmq0krrXHXnLifF80PxJ7ydH8SOwlR/cjsbac0dhyxphqOVbafdEdxmHLucNUy7F2B/O2EqvHSsaSo3vZxPU5sVrhBLTCiSas0JpHKbrDJLTCySas0OodzGo0cb4w9pKj+8JYbSW6L0xUy5GxzzEuuXKCehxebiJqIj55jT2IKNf+MWt85Rr3u/HV7xBPSdaRXckKoJSurBvsNuKlBKCcEqwhy2eN2WBPObg2FZ4eZcBaSiN2MWsOOS9hLVhL1opdylqzNqwtu4y1Y+1ZB9P1G6veotVvrH5/CnrlqRG9cqWE+OREtg95ylXqeRr2r9Mj9q+8nmMdgRmPOeKzO7v9kFIfM7A+HjRRH9bmcmk69T0TwhS4S4ZNda7cQ5Q7C+80O0RidA+r7Ue5h7aeonPENu+NbDux2/wc9C1zo/oW+2cdsfU5itzhGjW2zcT4xNj7SuOxZCLHOIlYB4jPh0ceMyRK3kSNcRIxA4ivfczDdj3fRLuOzR9FHkMlbkxt/3w/kWPq2OvhsK7OjsS5enpat9Qzcc7pD+iWuj/OUs/plno2zlJ9Pr1SPb74Sk3XLTU1zlLL6JZaKs5SK+uWWjHOUqvrllo1zlIb6ZbaOFRqrK0gT7fUnDhlraNbaq04S62nW2qDOEstr1vqRWq9xjbW26nbYnfF6bMO6pZ6KM5Sj+mWejzOUk/olnoyzlIjaytWGzilK+uvCe1hYi31Yt0aaBqnvbbULfWSGEtVRl4LYMzVkc2C/Q73s8XeQGj1iq5dLfLGsnYVrSZiq982uqVeGmf9ttct9bI4S43WJyTGd8VWauSRUazaijwyirXUyCOjxLTcWH1X5JabmFFcrDUQeRQXa6mRR3GxlrpX17L2xdkKIo8NY5U1sndJzIgz1lIje5fEtILEjI5jLTXy6DjWUiOPjhPVChJRaqw2EG10HFuLjbb6EFup0cbcsZUabcwdW6nRRsexlRptdBxbqdFmc4kZE8ZWarQRUWw1EG1EFFup0UZEsZUabZQRW6nRRhmxlRptlJGY8UBspUbrt2IrNVq/FVup0fqtxMy3ErH+Emu/FbmHibXUyD1MrKVG7mESs/4Sa6mRvbbdo+J4niAZ6Sqep81GrTUeOY3aajxlGs2K42E3GgXE8xTcaIYRj5xG4+B46tPIR8Ujp5GHiqc+I9m83d4pnjKNxijx6CiSfcZappEPjYfdaIQajy0ZjfsTpXe7x9GJYrd7rTIWOVPCdorZtwPNXFuyd7QfT5mR+6TY9BS5/7B3XhoPu9HIOZ4yjeZO8ZQZiT0xYzv76zMRctq9LhtLmWb9iN07LOLRU6T+M9b2GalOE+Pv7F2PjUdHkdu8vStmiRvjxCZnZPu0X0eJGePY+0Q2Hh1Fbpv2rmgmau5l9y69RM1pYi3TaM0xUb4uEX4pEf1RrGU+VSIb9s4Y7Zh5skQsO2YirwnZP1a2e6df4uZe9q6zx8MeSUeJGNslYi0wEWtssZb5TMR29LSldmR+fpyIdaHYbPQfEfmfjcmPRF5jtHevRTxlRlq3TMxafSLm8fbuv42nzMhrA4nQkTWbzwiV+SKegPcrfrNxGpw314f9BOG1zJvhYX1ZKQivYc+X8IWsXXl3kV5TGcI+Ole+hPta/wlhIYzEPOzPLBvyTmLVILxfvUqkv4zX+uAsbOWq8jpXvYpXbdFcVVXnqtfwqn6aOzKQ8PyrXserWmrKqmFYViU45zBSWW/gVbM1ZVU2LKuC5iq9st7Cq+7SSF9dp6y38aof4NQ05ao8nav+hVet0pR1kaFcq6LI9Q5edbvmqlzDsv4TpSxxVbkoGhJXPWzqqi5R7vguXtVJU1YZQ+n/Zkr6/2rqXlyl7Od+D9Pfx2tvAsuZxLbivZT0xZAzyD6A9B7sN2h997JjkD7jvPSPMP1nTL8T01PYxxCXzz6F8HLWAOLuYJ+U8LImrBmkidjPIGzMGkLanexzSGsKaeHlfoHl/qK5r5L3Syz9Et1y/41pT+umfYX3fEH3nnvxnv+BK65mp+Ce97GJYff8GvO2iJD3G8z7X8zrgXouqiehh2+xng/p6KEc6DHIvkMvdzd6uZNh9SzK/x7LHwv/Pr98kf8HzP8qngoanl+kH8X0ezXlK2w/RqiznyLUmSj3Zyz3D0O5f0G5f9fUi1L2f/G+wbD7hpf9G5Z9FMvuoMP0O6Yf12H6A8tup8v0P2RqH8akpLGSxnXhhbTIdZECV3RhaXCFfl2kQfrV7D6dusjQuW942VlY9q2o3046dRHA9GE6+hftqQSk92CPY3uaGVZXpaJylcGyRxuWfRGWvUDHRwju8sj9BHI/q5O/IuYfBf/W9zGVMf0VLH+CTnpVTH/V8P7V8f6r8P6Tw9hzsN576eo7D+vlT7p2Ugvz3aibrw6mDdBNqxfBvhro6EFJa4RpN0TwP42R8TUd/yN02BR1+A7q8OKwOrgYyx4cQf+XYN5HsZ3117G9lpg+T8cHXAopHVkbCAtZbexjHgjrYy6DlCBrj/lTsN2chnD6eeVfjulLdMoX+r8C9b9Bp6+4MkJ9d4pg96Lcq7DcnVhurbByu0Qotxum3ayb1gPvOURXx1dH0P+fItzvzxE4hG1cg7bxpI5tiPRrMf1dQ9u5Dut/O9b/aB39X4/pKzH9Np30GzD9ZR39ifQbMX2HYfpNmL7aUP83o56mGo5RbsH0+Tr+RZR/K5Z/Uqf84Wi/t6H91kH7vQftV6n7UVF95+1Y9hvY7u7TkW0syjYcZZujkz4e00foyC50dyfq7jYcFzymk/8uzH/WsG7uxvTXDX3nPVj+SJ1xh0j/C6afM7Sde5H/LZ2+Q+S/D/M/h+UvDEsX46b7se7rYd2Hj5tE/r9i/jU69xd8DyDfFzq+4SFsU9N129TDqNe/RvANf8NyXzO0qUeQe5UOt/B5f8d0D/q863R83qOY/romvyLbYxF8weMRfMgTEcYYoq6fxLquqalrJe9TWG5BhPp4GuvjbayPqTp29gymP2NoZ8+iHt/XsTOR/x+YfyOWP0qnvp/H+roe6+sJnfu/iPkn4f1H6uR/CfMPMBzj/BPz3244RnkZ0+/RsbNXsd5n6Na7YH8N2SejDV+uI9vrKNsx9E8tderuDcw/xrCNvoXpyw3T38b0vxj2D//C9D2Y3kpHvndQvlsM2/i7mP+fmvsrdfMe2tWYCHb1Ptbrvwz93wdY9iYs+2G9+SnmvwHzF4bp5WNteygZrpft6Pd3YHsYgu3hmbBxi2gvOzG9oY5vEvfehfe+yVD23Sj7Up1634P334vlN8Hyl4XdX+Tfh/lvRvZmOr5zP+ZvqiPfASz/IKZfgukvhvVrhzR+5DDUjVYvouyjmLeFoV/+EWV7T8fmfsJ7/4z5W2P+FTp1+wumt9Ep/7+Y/zdMb4/pL+usW/yOdf+0Tt2L8v/A/B0M5f8fyv+Njm5YKZ7fC2Eh64j5X9O5fwqk92Bb0B9cr3P/NMx/pc79M7D8LEy/CtNf16mfAKYXGtpeCbz/QR1/WwrLL4P5u2P+t3Rs6yJIvxpOqjRazyiP+XsY1l9FzH8I629o2P0r4/2rYv4/Yf51OnzVMb23Tvk5mD8P06/B9HfC8tfC9DqY3gRTvsNVl/Dy62F6DUP5G6D8P+jovxGW3xjzX4v5N+rI3xTT++mUfzHmvwTTr8P0TTr5W2J6f538l2L+Nph+PaZv1sl/GaYP0MnfHvNfjuk3YPqHOvmvwPSBOvmvxPydMP1GTN+ik/8qTB+kk1/0GV0gvQs7oTPmFvm7Yf7BOvl74P2vxvSbMX2bzv3/hOk5Ovn/jPmvwfQGmP5ZWP5rMf06TN+BKd/r2M/1mN5Xp3yRfgOm/6Cz3ncjln8Tpu/E8o/olH8zph/VyX8L5r8V03dh/h918g/H9OM6+W/D/KMwfTfmP6GT/3ZM/1kn/1jMPx7T92D+X3Ty34npp3Ty34X578b0vZj/V53892D6bzr5/4L578X0fZj/d53892H6GZ3892P+v2L6fsz/h07+BzD9rE7+hzD/w5h+APP/Tyf/3zD9nOF67yNo/xPR/puj/ftCfe/fISWfPVpKjEi8oVyPlVKeWykxj5OYJ9QYpawnoazG7Ckoi/fgynVPk5zPkJhn1RjlOfn/sXceAFITXRyfyXEFT0AREKT3Kk1EUY/DipXieUhXAbErKEWwfPbyWVFRFJXPLjZExIZiw4+igAqICtIE+RABEfA8KX7/l5fZJO+yx7GB3QU2c7/svHmTN8m7mclsktm8CFvHq/H2eYXPKCbvq0W2ft2zJ5wyAduVUhOxJ6fDisk3qciWk4uUSyWert61S+eewuT9oMjWHxZJmYoUXFvylPlJkTyfFSlzml3adLtkviJl8s4ssvWXRVJmF0mZWyTlmyIp84rsxTjUFPQRdn0z38dcn3RR39t7yWcnY2WR4+HIk4bIc4painXHSNpyO+1nX9oqO221nWZsrYGtLh5ba+0863x5Noj/6EZR/iZ7my2+bShPJ882ZIPK8ZbrtVng5I88/WPb3OqzuV1sQza9Zfwj9ksfTDbSsHZtUB5vOel2nkxfHtoXbzm0r95tStvbZNvbmLQydlo5n52DD/bbobK9PiAfeWUq1ysfAmuZEamiTzrUV1IVn1QVUqmIVN23XU2fVNuXs65PV98nNfRJjX3lNfXpDvdJLXxSK992R/ikI305j/Lp2vl0x0JSESnHp8v1bXe8TzrRJ53s266jTzrNJ53h89JZPl1nn82uPl2eT8q3JV46gvvBAlANB/MUWAmaWkpdDd4H2EzdDGaAcqUUxsHIB1aCpunIB94HuCWM66LIB8qhgG7gKbASNM1CPvA+wONCqiO4HywA1Q5Qqj94BWwER2cjH8DjRqojuB8sANXKIB94BWwER5dV+FV3hbvKSpUpp3BtWqlvQZeDlJoDzjgY+wJOLq/UZyD3EKU+BO0qKPUOOKKiUm+CwyvBJmh4qFLPg9qVlXoaVK2i1BhQ8TClHgLlqip1LyhdTak7QFp1pW4C28HIGkoVgCE1sW/gylpKrQUX11ZqFehXR6mloHddpX4A3eopNQ90qa/UbHB6A6Wmg5MaKvUpaN9IqSng6MZKTQatmyg1ATRrqtR40KCZUs+BWofDx+Cw5ko9Biq0UGoUKNtSqXtAViulbgdWa/gKbAMjjlDqT3BNG6V+B1ccqdSv4KK2+F+BC45SagnodbRS34P8dvAr6HyMUl+B046Fz8GJxyn1CcjJUeoDcFR7pd4GrXKVegM0xdfXl0H945V6FtQ8QaknQRWcYB4Fh5yk1IOgzMlK/RtknqLUbUCjUt4ItoJrT1VqC7j6NKU2gMtPV2oNGHiGUj+D889U6ifQ8yylFoJzOin1DejUWakvwaldlPoCnNBVqY/BcWejboG2eUpNAi3PUep10CRfqZdAvW5KPQNqnKvUWFC5u1KjQfkeSj0ADuyp1N0go5dStwLVW6kbwN9geB+lNoPBfZVaDy47T6n/gQvPV2oFOO8CpRaDHv2U+g7k9Vfqa3DWAKVmgY4XKjUNHD9Qqang2IuUeg8cebFSb4EWlyj1Gmh8qVIvgrqXKfUfUP1ypZ4Ah16h1CPg4CvRZkD2VUrdBdIHKXUL+AdcP1ipQjDsaqU2gUHXKLUOXDpEqdVgwFClloO+w5RaBLoPR9sDZ1+r1Fxw5gilZoJTRir1OeiAAedH4JjrlXoXtLlBqYmg+Y1KvQoa/UupF0Cdm5QaB6rdrNTjoNItSj0MDrpVqfvAAbcpdScodTv6ELADXHeHUn+BoXcq9Qe46i6lfgOX3K3UL6D/v5VaBvrco9SP4Nx7lZoPut6H9g/OQMc2A5z8ANo/yH0Q7R+0G4X2D454CO0fHP4w2j9o+AjaP6g9Gu0fVH0U7R9UfAztH5Qbg/YPSj+O9g/SnkD7B9vByLFo/2DIk2j/4Mqn0P7BxU+j/YN+49D+Qe//oP2Dbs+g/YMuz6L9g9OfQ/sHJz2P9g/av4D2D45+Ee0ftH4J7R80exntHzQYj/YPar2C9g8OexXtH1R4De0flH0d7R9kvYH2D6wJaP9gGxjxJto/uGYi2j+44i20f3DRJLR/cMHbaP+g12S0f5D/Dto/6Pwu2j847T20f3Di+2j/IOcDtH9w1BS0f9DqQ7R/0PQjtH9QfyraP6j5Mdo/qPIJ2j845FO0f1DmM7R/kPk52j/Q09D+wVZw7Rdo/+Dq/6L9g8uno/2DgTPQ/sH5M9H+Qc9ZaP/gnC/R/kGnr9D+wamz0f7BCXPQ/sFxc9H+Qduv0f5By2/Q/kGTb9H+Qb15aP+gxny0f1AZJ8bRoPx3aP/gwIVo/yDje7R/oH5A+wd/g+E/ov2DwYvQ/sFli9H+wYU/of2D85ag/YMeS9H+Qd4ytH9w1nK0f9BxBdo/OP5ntH9w7Eq0f3DkKrR/0OIXtH/QeDXaP6j7P7R/UH0N2j849Fe0f3DwWrR/kP0b2j9IX4f2D/4B169H+wfDNqD9g0G/o/2DSzei/YMBf6D9g76b0P5B981o/+DsLWj/4Mw/0f7BKQVo/6DDX2j/4JhCtH/Q5m+0f9B8K9o/aLQN7R/U2Y72D6rtQPsHlf5B+wcHYURyH6B3/t4JSuFbyM1gB7gOT6b9BYbiuscf4Kp0rX4Dl+B77C/0PlR8V1oG+uA7yY/07GVpreaDrgdoNQecka3VDHDygVp9BnLxhtUPQTt8W6UnHY/AVVe6k3I4xvavABpZPg9ql9fqaVD1EK3GgIoVtHoIlKuo1b2gdCWt7gBph+J6J9gORlbWqgAMqaLVRnDlYVqtBRdX1WoV6IfB1VLQu7pWP4BuNbSaB7rU1Go2OL2WVtPBSbW1+hS0r6PVFHB0Xa0mg9b1tJoAmtXXajxo0ECr50Cthlo9BQ5rpNVjoEJjrUaBsk20ugdkNcX3SWA1wxtlwTYw4nCt/gTXNNfqd3BFC61+BRe11GoluKCVVktAr9ZafQ/yj9DqK3BiG60+AK2O1OplULOtVo+CMkfh2yLYCq4+Wqs14Px2Wi0EnY7R6gtw3LFaTQJNjtPqGVA5R6sHQEZ7rW4Am8FluVqtAD06aPU16Hi8VlPBkSdo9Rqoe6JWT4CDT9LqLvAPGHayVuvAgFO0WgTO7qjVTNDhVK3eBc1P0+oFUO10rR4GB5yB+gX+AlediXoE+pyFegPO6IR6Atp1Rr0ADbugHoCKXfF/B2ln4/8MNoKL8/D/BN3OwfGA38BR+bh+C2aDyt3wPwevgT9Bh3O1+jeYD6p016oveA6sBk17YF/Ai+AnUKEn6gN4B/wGuvfSahpo2VurJ0FWH9QzsAyc2Ver90C987R6EGwDF5+PckCHC1A+WAE69cP/DjToj7oMdoBLB2j1Hci5ENuCAnDCQOwX+BV0vQi2gb4YNsFc0PwS1CfwFWh1KbYDBaDTZVq9DrIuRzsET4P0K1AG+BKUvxL1DMwHTa/CPoBV4KRBqAfgO1B9sFaXg8mg2tVo32AWaHUN2iH4B5w6BPUflB2KfgHMB3WHod6BeaD5cOwf+B7UvRblg0ngb3DBCPQHoMVI/C/ABnDKddhvUOF69DdgBTjyBvgZrAadbsT+gG2g/7+wP6DVTThuUAA63KzVOJBxC44PvA2q3op6ANaAo2+DHmTcDj2YD469Q6tnQek74VfwMah0l1bDwVRQ926tbgQLQKN/o52CD0Dte3A8YCI46F7kB0vAyffh/wwOuR/1EywHpz6A/gJUehB+AovBiaPQz4GDH0K5YC5o+zD6D7AN9H8EeqBHQw/mgraPQg9KPYb2Cd4CVcag3wOrQLPH0a7A3+CCJ+Bf0GIs+gWwBfR+UqvPQRN8sRwFloGGT2t1P1gFThmn1eNgM8j9D9oAKPMM2jP4ErR+VqtrwRJw0nPYP3DQ82j3YDHo8AK2AaVeRNsH74EaL8F/4HvQ/mWtHgG/gJbjUS6YD6q9gvYJ3gM7wIBX8b8FbV5DHwPU6/ABmAOOfgP/L5A1Af06mA+OeRN1EqwHbSYiDnaAAW/BDmg5CT4AeGhDDQTTQJPJqDdgCTjpHRwLOOhdHAtYDI57D9uA38DZ72PfQKUP0CbAW6DyFBwXWAxaf4g+F8wCLT/CdmAb6DkVfRf4E/T8WKtPQI1PYAN8C1p/ir4MrABtPoM9MA0c+DnKBB+CBtOwn+BvMOALlAFa/hd+ATvAgOnoJ0GjGfAnWA9OnYk2D34Hx8zCeRSU/RJPg4OpIOMr9FXgHVBrNuoxeBMcNgfHAdaDtnPR7kDG19hf8B2o9g3aEvgNdPsWxwOazMP/FPwNzp8P+6DeArRpsAyc8h1sg8MWQg9mgTbfY/9AqR9gG3wHOvyI/QRlF+F/AJaB0xdjW1DpJ1wrByvAKUvQvsABS9EXg6mg0TL0YeAv0G856j1otAJp4C/Q72f4EpTHxZRB4DPQaBX0YBs45ReUAyqtRhsB/wUt/4e6DpaAemtwPOB30PNX/I9A87WoZ8D6DeMG8AGotQ5jEfA76Lke+UDzDcgHdoABv+P4QZuN8C3I+AP1EXwNjtkEP4JfwTmbYQ/U24JywWbQ80/YA80L0N7BLNDmL9QDUKoQ/0PwFqj8N/5H4H/g7K04bmBtQ/sBc0Cb7dCDCWAxKL0D/2vQHzwIPgK/gkP/QT0CI8CLYB6gq2uHg56Arju/DVaBStpSJ4JB4CkwCxSARpaleoA7wCSwDJRJszBPylIXgYfBx2AtOLQUbICrwFgwHWwCddMt1RlcB14CC0FaBu6QgPPAKPA52AJqZ1p4otfCk74WniywcI/LUulZlmoF+oC7wWSwHJQpbakccAkYDT4F60DlA7Af4ErwOJgGNoDDsi11MhgExoL/go2g2oEWrotZ6mrwFJgBNoEaZSx1GhgCxoFZoBDUw7MuncFI8AL4GmwFDfCsRVdwPXgJfAu2g0a4+psHbgTjwXxAV4yb4CpyPrgJvAq+A7q8pZqBc8Et4HXwPUg7xFLNQQ9wG5gAfgTpFXB3CPQCd4CJYDHIrGip1qAPuAtMAktA6UqWagP6grvAW2AxyDgUdkBPcBt4A3wPrMrYH9AN3AReAfPBDtCoiqXOBteDF8G3YBtocBiudoOR4HkwB/wF6lS11JlgGPgPmAX+BLWq4Wo6GAKeBjPAH6BadUudAgaBJ8A0sB5UrmGpE8Dl4FHwCfgVVKhpqfbgYvAQ+BD8Ag6qhfoKBoD7wXtgBTiwtqXagn7gXvAOWAYOqAMfgb7gLvAWWAwy6qJ+grbgNNAbXAVuAaPBy2AKmAOWg80gsx7qHTgcdAB5YCAYAe4F48Bb4DPwLVgBfgc7QNn68AFoAo4Gp4JuYCAYBu4Aj4IXwTtgGvgWrAB/ANUAxw5qgebgOHA66A4uBteCO8Cj4EXwDpgG5oOVYDMo1RB+BfVAG3AC6AL6gsvBSHAXeBS8CN4B08B8sBJsBqUawQaoB1qDDqAL6AsuByPBXeBR8Dx4G0wD88FKsBmUagwboB5oA04C54B+4GpwC3gIPAveAp+Bb8EK8AewmliqPKgDWoMOoBPoC64EN4L7wZPgFfAemAG+A7+AP0EGLuJXAg1AW3AK6AYGgiHgNvAIeB68DaaB+WAl2AysZtgHUAe0Bh1AF3A+GARuAg+C/4A3wSdgDlgC1oMdoOzh6JdAc9AedAJ9wZXgRnA/eBq8AaaCOWAJWA92gLLNsT1oDtqDTqAvuBLcCO4HT4M3wFQwBywB68EOULYFtgfNQXvQCfQFV4Ibwf3gafAGmArmgCVgPdgByrbE9qA5aA86gb7gSnAjuBs8BMaC58EE8B74FMwCC8EysAZsBttBRitLHQKqgfqgOTgKdABngW7gPHAxGAxGglvBg+Ap8AKYAN4Hn4MvwQLwE1gFNoAC8A/IbG2pcqAKqA0ag1bgWHAiOAvkgz7gIjAYjAA3g7vBKDAGjAMvgtfB22AK+AzMBF+DhWAJWAV+A5vA30AfYaksUA5UAtVBPdAUtAbtQAfQEXQC+aA36A8uBYPBtcBd6D4nziP2nFq6owX79ux09I9IK4OUg8AhiFegcQI+DwWVESfdYaA64jWRVgvUhlwPNERaY3w2Ay1Aa3Ak9G3x2Q4cB317yDSTH8/jYVY89hnpdLe/EzgbdENad3z2BueDAeBi7OkV+ByMz2H4HInPfwF6QuNucD94GIwBT4FnwUuAFqw1bpdp3OrSdLz4hAWMV/F5MD7pFllZ+6kHjE1tHW1D/jB5ySd8jY0+catN49OGdGzHitihOOlwi8xgl0c2nbKxHyZONjRIi5RhdOWcpwo43Wuf/lv0DIKbF/GITfyXMYLTeF816dMitsopC2mK0nVpZx9LoQRjn/JSXchEWhm77FKRNJK5TAvlsE3a7hBH5u3S7Xzp2I5mtbKMPhyfXjsscx7SUw2UZbs2MhwblIftl4dEdZLTvHaoRL8dfxpvz2lyHykm7VMal18esQp2DckKsEdpfnv+NHMMlCbtlS6Sj0yS1YT98QftAwm0cDzqn7DAG5q/qNn8JXoNBmxb7F/x+TndUxgfkj8xeLeiLPz8D9XjDPzX6Hc73F/14F9JKI+WQb+mQL+VUBm/lnCY83sJNTy/mFDP/s2EhnjTZmO8F7Up+syTEVrYT33RM0XRfgMET0GoE5x30Z+C3pN/S5veSc+/ANFFdUU/mocZ5PnoS89FX9oD3/t6oT/to/qq89CnXqD62eFCNVBdhL71EnWpukxdjh72SnWVGoRe9mp1jRqCZ+yHqeHqWjUC/S1mUakb1I3odTFXBM/X3oq+93Z1B75NDoU3hmJPhuFzGD6D/GX3SvQAhN270qeBZC9endQHbb8vIX2xL0HH5zzcYkOyiYdld9raFeh4iqMkeXYFHpnERth9ieYD2id6CsrYpweTKI1kjJRsmdLpf0Qy5aU0+jQ4DzOVKL4zPWH2ZWftjfJ6ZbPvJYXKjeYn4wNZV4qrq0F+NyNS+jTxnfUX3mMy20Xzx87a7K70v6as4jA2TNy7rdeGiZuyvfEgv9Ho2OtDE6ftpH+jbS/byc7+R940aSdanmj/Z9MmqE7SyDpFihQpUqRIkSJFbNCVyhRB0BVwhq4O05Vn80lXxcs70B0AgtIqgIrAvRuAp5icbYwdTBDB1S7ahj7x9LcHTPaw8ca9UDptw1CZXtndTtoknfw0cW9eL8bezj69+xUkF5ffW773GIL2oyR4j8u7nXcfvLqgMqWfo+2H1475/wT52fv/k3JQelAe73HJPNKXQXUmKC7LkdtKX3opLi3aZ5D/MaEJV3wZGQ/Cq5P5guRo+WV5QbLUBW1b3D7JuAGTtooQ7TiD8sZK0HF5dTLvzuzIfNF8J/N7/RFtO68vvD7y5g/ya7T6VNxxB+1jtHoh9UZXUlsl8ZnXZnF+DdqvaPW+OKLli7ZtkN9lHxvUt1TFHQ7/+ato/10NeaKf9/DEUJS+0NuXeOsMyXR9i48RT1hEqTPeuuYeI9299//PordPPHEQ8H+TxxuEzBN0Tvb6yhw3jd2i9ffFnVOLjiOin0uD/hfeMqLpix+3+DF+lP+DoDYv66tsT0F9puxHvNtEqw/evkT25V6d7HOC7NL/KVq7925L+Yx9E4+GeaqEFkz63e1gAjEwV7JN3JXrRj45PyYg23H6rOXJx+kkS11xeag8V0f7QrZ5n4wc7eq7u1+1PDYIs59sM9qx+feN7LjH5cfsC9v276/cZ68d4zPWe/fDa997fK59aduU55bL+b1leeE015a7D/7/vXcfOZ238ae5+b3pRo6ml9sboqUHYf6fewr2v/Okhw0dv1em43Lj3BZLGpe4x0/Hhcn6ESiNPk29oLj5/5j/udGbemDyeNONPX+doCcO+Ik3/DCADcvmKTgTN3mkbNLcT2lPbhNsa2fParjPk/BzRRl2zP8Z2/Mk9H6ZWJ4nKa6s8nieZHeX190p4fYiZVQOKGXMbjuuj0p8ZMWXuXwnpVJZpuTb1V+wNkZtVdsQ34HP2xHbgdStgMJWR/KvpbwDW21TNXRNXUvX1nV0XV1P19cNdEPdSDfGp0mtgVROq4kclF7PlmtCnwOpDuSa0Ob48rrbdtZddFeEPIR83U2fq7vrHrqn7qV76z66r63L0f10fz1AX6gHIg+n97PlK5FypR6McI0eoofqYXo4YmyxK2ybdWdY7o81W+8M+50RegHaqrO9XQ40Q2Ctv34c+jzk7YUwDiXl2TbPRYlD8dldj0fOC7FFT5TbH9t2w17QfgzBntH+DcfnFOzjUGx7DeRh2KYvthiA/N2QY6YdvtKz9Rw9V3+tv9Hf6nl6vl6gv9ML9ff6B/2jXqQX65/0Er1UL9PL9Qr9s16pV+lfIP2s1+hf9Vr9m16n1+sN+ne9Uf+hN+nNeov+E6l/6UJotuptejv0mJxjaet3bFHKSre+0plWllXaOsDKtg60ylizUf63KPk7lLoEJayFhTn2Hs3D3iz07MlS7AWVzaX+HimRSuOy/tHaKnkpf4Qqh9OusEpZf+HICu1SudytOguTmrbDu6WjlP4Pcs2Bja/t/aA9pj1Jt2hfsizam0yL9ifLcvdIHgvtoWvxG9uS2eM52OevPXtNdnnPF6BsOlZt/Sj+H3vmv2HyUlnLcYQ7L41smhLLWLLEeYFlkkzlctpWz57Qfpi9of2R9SMedTC4jAWhS3k1jVrjGtRB2nYFfLwB7fBHlK1Q+iLUPzdHprUYtWmFnUN5tvwJeZaibhXVmPpWVGOOpajGHF1RzUocEdkrqgkqgTxjUhfomqVqlqpdqg7W9UrVL9WgVMNSjSDVx7o2UuogZXfG6qOc6DTAz87QuW0MzmkcOD7GPleZkIOenEIaYma8Y+YgUIxGPRSnlBw8oc561rbEmfk4nJtb4eycg7N3I9/opBrO4tVxHm+NM3kNnMtr4mzeGOfzWjijV8GW5bFlW2zZHds1gaY2zu10fj8K+czohX6/segZvj2sNIMVOs9XQMn1kbsBUivCGp/zm+Os3whneDrzN3bO/TReOARUQCkVUQ6d/w+F/crOe/64jMPtUprb5dDRkD0q53iUUw3bnmCXU90ppxLkGrBC5dBbBamcyvYooyasnIRjbeeklrdTj8GRd0eO2iivDkqsizJpPELHcir2nnI2sXN6R3AVbC9UdPaxkuMJGjfRXvZIp/3rnZ6j+qafl14F++f9L/B+1sJ+XpGO3yy2R0Ld7XJq2+XwCMsdiZlY/RKPNs9LfyJ9bPqT6Vek03/viXTe75N9ozPK01aNTaf9ppy0LW/XCMfwJPb6ivTGOBbXFpdMR1Ydnqf0GtieNO1xrCTXhLwwUi4dp/HY8Xb+ltDXwj48mU7HTntSHvtyoq07ErqT4Efa+ijs69G2R9zS8ZR2Onmnb3qPdKYdjpx83RvxOvjsm05eIN/3TT8OdnLsNPJKD+xh3/Rc+KYD4nh3B2w2dkahLVRdjOJ4zMdjwPr22JDjdZx072jRHVGSrgZCXfuT8jfW52bQp8ldC/nrYN0vg0J9O72Ws2VD5CYaIbWmbbmePWbzjxCvcUaI/TFy62aP/vrbo0sa9+VgbUaMvBWl8pZ59giPNEMdCzRC9Y5PaeTnL4vzDffkGgYL3e3UIcg/1GOhr70f+bDTAzZ6wcr8DLJjRrED7G15D+ZnXIi8XeyR6ABsk4+y8rBVb6T2gUXag4HOPhRk0Dh0MCzS3nRBbKjWmfMz+utSmTROpdKHoczhiJXJLJtZzg7lPbgyB47VzayXWT+zQWbDzEZYN8lsmtkM8eaZLTJbZrbKbI1Aaa0Rb5DZDmmU06Q0sVPq21IjbEeW6JPyNHCska12WFPOupk9kbOenV4fa8rX1Jaaw1o7O09LO0c9rAchvZ1jkVIoT0vEr8cn7WtDO9etSCMLTTLvQkp9pLXCmrZriTjlawapFbZujhjtNR1pM+j/gxKuR7wVPsnqoMzxWDe3UwchneP1bYnyDYJ8PXKSVDfzY5TXHJ93FaFlJE55WmBdPO0yV2X+krkarLHXqzPX2evfPfE/7XWhk4/J0eswFEqzQwbIyiqNdWl8ZmSVRewgxMrjkyhr50jLOgxSaUg1smpm1UKoY8d4XQMyfbKG1jWyWjuS0dRx0inQzJw9FyKzbaIGmgVVMiv7x2JmShS3tKbHheO0ZOKZZCIb8BP2JJfBupz9PlgKFZ13wtIbYWvjbE1QqI+zbmOEpvbbjml05bdqfj+VbEYLfG2W8nLuVjiv8rPS+LFNjEtKslCPjZ8uKvGyQ+MHzewFP2im7J+n9SztMEpohzFCOwSSSM7F+nh7REaho/22Z3p7blfMxMq3oXAu5mL1QuiDcB7mYeFnLJ2FLB6LYEqIHtgflJdz98c8LpbxI5eYy1WS5SH9MM5cJffH8Wn44TZ7wQ+34VdDvLrLMG+MyAb42Ux7fRnqxxWh6gdbxc9y2gvZjBbYH5SXc19l1w+K77n6cTm9WDJK/eD/ZDv4w1s/ymAdxh+x14/Btj8ovuf8MbIYf1yD2YFENsBPotrra+CPoaH8wVbxk6v2QjajBfYH5eXcw21/UHzP+eOyYvxBvR31fjm+/jQX6zD9R+z96Qi7/yBpz/Uf63X0/oP+e/TfzPHVj1ysw/gj9vpxne0PkvacPzYX6w/uT3N8/Wku1mH8EXt/eoPtD5L2nD+2FOuP5Drf/isO59vtxfgj2cZjN8dhPPbOXnR+uTUO55cPi/FHso3Hbo/DeOyjvWg8dmccxmPT9qLxx91xGH+0Keb7S7KNP+6Jw/ijXbH+SK7xx31xGH8cU4w/HlCjbDjgvQC2TCnUf1CMc+xa/8Hb4HUK9mKsBwX2B5fDMeo/KL7n+g/8YlQx/cfDajTIAXjdg70ejfrxcKj6QRZHI5gSogf2B+Xl3KPt+kHSnqsfeCNE1PrxmHrcJhvgdRb2+jGcXx4PdX5hq3hdhr2QzWiB/UF5Ofdjdv2geGLqx1j8AhuRDfDqDns9Fv54KpQ/2CpeDWIvZDNaYH9QXs491vYHxRPrDw7GH5RC/uD9pJSUP/z+MOn7rz/MMfn9IdPJHxzfN/wxTj1jkw3wah97PQ79xzOh+g+2ilcH2QvZjBbYH5SXc4+z/UHxxPjjOfWCTTbAq4zs9XPwxwuh/MFW8aokeyGb0QL7g/Jy7udsf1A8Mf54SY23yQZ4dZO9fgn+GB/KH2wVr4ayF7IZLbA/KC/nfsn2B8UT6w8Oxh+UQv7g/aSUlD/8/jDp+68/zDH5/SHTyR8c3zf8Yb7PZfu+z5XxfZ/b9f5j7/0+V7w/Yu1PU/7Y1/zhv/7hby/70/WPkl4PGgV/PJDyh8cfnJ7yh98fHOf0/csf7nFH8wd9pvxR1B8cT/nD649U/dg368er6nWbbIBXMdvrVzH+eD3UeIyt4lXP9kI2owX2B+Xl3K/a/qB4YvwxQU20yQZ47bS9ngB/TAzlD7aK11rbC9mMFtgflJdzT7D9QfHE+GOSmmyTDfCabXs9Cf6YbPtjkh123R9sFa/xtheyGS2wP7gcjpE/KJ6M/oi1fuz9/uBg/EEpbv2glJQ/zDG5OWR6qr3sr/XD35+m2kvR/mMy/DEp5Y8i/UfKH/tnfxrL+YU+U/4o6g+Op/zh9Ueqfuyb9eNd9b5NNngfMq3fxfjj/VDjMbb6riORzWiB/UF5Ofe7tj8onhh/TMHvlBHZ4CPItJ4Cf3wUyh9sdYojkc1ogf1BeTn3FNsfFE+MPz5Wn9pkg08h0/pj+OPTUP5gqx87EtmMFtgflJdzf2z7g+KJ8cfn6gubbPAFZFp/Dn98EcofbPVzRyKb0QL7g/Jy7s9tf1A8Mf6YrmbaZIOZkGk9Hf6YGcofbHW6I5HNaIH9QXk593TbHxRPjD++VLNtssFsyLT+Ev6YHcofbPVLRyKb0QL7g/Jy7i9tf1A8Mf6Yq76xyQbfQKb1XPjjm1D+YKtzHYlsRgvsD8rLuefa/qB4YvwxTy2wyQYLINN6HvyxIJQ/2Oo8RyKb0QL7g/Jy7nm2PyieGH8sVD/YZIMfINN6IfzxQyh/sNWFjkQ2owX2B+Xl3Attf1A8Mf5YpH6yyQY/Qab1Ivjjp1D+YKuLHIlsRgvsD8rLuRfZ/qB4YvyxFL/3SmSD5ZBpvRT+WB7KH2x1qSORzWiB/UF5OfdS2x8UT4w/flarbLLBKsi0/hn+WBXKH2z1Z0cim9EC+4Pycu6fbX9QPDH+WK3W2GSDNZBpvRr+WBPKH2x1tSORzWiB/UF5Ofdq2x8UT4w/1qp1NtlgHWRar4U/1oXyB1td60hkM1pgf1Bezr3W9gfFE+OPDWqjTTbYCJnWG+CPjaH8wVY3OBLZjBbYH5SXc2+w/UHxxPhjk9pikw22QKb1JvhjSyh/sNVNjkQ2owX2B+Xl3Jtsf1A8Mf7gmZAPwx/e+ZVlsA7jjzDzK8kfFE/UfFOeX5njm1+Zi3WY+aZh5lfSfFOSEjPflGZz0eyuHN98sVysw/gjzHwx8gdJifVH0flz5A93nlzKH35/mPT91x8lm19J/uD4vuIPnl+Z45tfmYt1mP4jzPxK8gdJifIHz6/M8c2vzMU6jD/CzK8kf5CUKH/wDLAc33yxXKzD+CPMfDHyB0mJ9UfR+XPkD3eeXMoffn+Y9P3XHyWbX0n+4Pi+4g9+Ij3H9/x6LtZUP/i58l3vP8I8v07+ICkZ/RFrf7r3+6Po/Aa3flBKyh87n++Rai/7a/3w96ep9lK0/xgFfzyQ8keR/iPlj/2zP411PmHKH0X9wfGUP7z+SNWPfbV+8PzbHN/821ysw4zHwsy/JX+QlCh/8PzbHN/821ysw/gjzPxb8gdJifIHP5Ge43t+PRdr8gc/V77r/gjz/Dr5g6Rk9Ees9WPv90fR+Q1u/aCUlD92Pt8j1V721/rh709T7aVo/zEZ/piU8keR/iPlj/2zP411PmHKH0X9wfGUP7z+SNWPfbV+8PzbHN/821ysw4zHwsy/JX+QlCh/8PzbHN/821ysw/gjzPxb8gdJifIHz7/N8c2/zcU6jD/CzL8lf5CUKH/w/Nsc3/zbXKzD+CPM/FvyB0mJ8gfPv83xzb/NxTqMP8LMvyV/kJQof/D82xzf/NtcrMP4I8z8W/IHSYnyB8+/zfHNv83FOow/wsy/JX+QlCh/8PzbHN/821ysw/gjzPxb8gdJifIHz7/N8c2/zcU6jD/CzL8lf5CUKH/w/Nsc3/zbXKzD+CPM/FvyB0mJ8gfPv83xzb/NxTqMP8LMvyV/kJQof/D82xzf/NtcrMP4I8z8W/IHSYnyB8+/zfHNv83FOow/wsy/JX+QlCh/8PzbHN/821ysw/gjzPxb8gdJifIHz7/N8c2/zcU6jD/CzL8lf5CUKH/w/Nsc3/zbXKzD+CPM/FvyB0mJ8UeY31/fN9/3yjMWCnzzGwqx3qq2q3/soHWaTteZurTO1mV0ORsKB+tDdEWEQxGq6KoIxmbs8xuUqg4rJNXEZ+0SHeWn+jX97C75w+xpJj6zSvg+rbq6vnbndTTUjXVTfbhuoVvZUDhCH6mPQmiHcKzOQdgd/si1/aHU8fg8sURH+aZ+X3+8S/7Y4XymY6utPk1J/WHS93V/nKw76pP1aU5QitYn2ymMGw9ON4HjrtXT9Bn6LEfuiDJMCTKwPzpj2652brbiJexyq66j6+oaO7E0Zje9f47qB8f3jfphzhh52nt+yYdE7cV5Dln30LvWf8R+fmF/UDwZ/dHLDvujP4qOP9z6QSkpf+x8PJZqL/tr/fD3p6n2UrT/GKUaQ9r3/RH2/erkD457/RH773+wPyie7PWD01PtZf88v8Q6/yXlj6L+4HjKH15/pOrHvlk/zPsa87R3vlg+pDDj09jni7E/KJ4Yf5j3NeZp73yxfEhh/BH7fDH2B8UT4w/zBGWe9j5vmQ+J/OE8l73L/oj9eUv2B8UT448++jzdR1/gBKVo3cdOYdx4cLoJHHetXuC5XngeyjAlyMD+oG35eiFb8RJ2yS/R9ULj+eLrR6ztZe+tH9HfD+S2F0pJ+WPnz2vvy/5ItZfi6of//JJqL0X7j8m4HoS3qqX8IfqPlD/2z/401vlAKX8U9QfHU/7w+iNVP/bN+mHeX5mnvfPn8iGFGY/FPn+O/UHxxPjDvL8yT3vnz+VDCuOP2OfPsT8onhh/mPdX5mnv/Ll8SGH8Efv8OfYHxRPjD/P+yjztnT+XDymMP2KfP8f+oHhi/GHeX5mnvfPn8iGF8Ufs8+fYHxRPjD/M+yvztHf+XD6kMP6Iff4c+4PiifGHeX9lnvbOn8uHFMYfsc+fY39QPDH+MO+vzNPe+XP5kML4I/b5c+wPiifGH+b9lXnaO38uH1IYf8Q+f479QfHE+MO8vzJPe+fP5UMK44/Y58+xPyieGH+Y91fmae/8uXxIYfwR+/w59gfFE+MP8/7KPO2dP5cPKYw/Yp8/x/6geGL8Yd5fmae98+fyIYXxR+zz59gfFE+MP8z7K/O0d/5cPqQw/oh9/hz7g+KJ8Yd5f2We9s6fy4cUxh+xz59jf1A8Mf4w76/M0975c/mQwvgj9vlz7A+KJ8Yf5v2Vedr7/sp8SGH8Efv7K9kfFE+MP8z7Kwt8768sxDrM/LnY31/J8+dISsz8OfM+vgLf87iFWIfxR5jncckfJCXWH0WfTyZ/uM8hp/zh94dJ33/9UbLn18kfHN9X/MHvryzwvb+yEOsw/Ufs769kf5CUKH/w+ysLfO+vLMQ6jD9if38l+4OkRPmjv75Q99cF+OwPDa0v0oX4DOMPsnghgikhemB/UF6Tm/xBUmLnq+dp7/zbfEhhxmN77/zb6O9rpPrhzjveX37PoKT+MOn7rz9KNl+d/MHxfcUfPGOhwDe/oRBrqh8872DX+9Mw8xvIHyQloz9iPb/s/f4oOv/FrR+UkvLHzucDpdrL/lo//P1pqr0U7T9GYdsHVMofsv9I+WP/7E9jnW+a8kdRf3A85Q+vP1L1Y1+tHzw/u8D3Ps9CrMOMx8LMzyZ/kJQof/D87ALf+zwLsQ7jjzDzs8kfJCXKH/yEfoHvef5CrMkf/Jz9rvsjzPP85A+SEuWPS/bQ/OzL9BWOfIm+pATzs6/yzc9252mHXS7CVd/muOZbfC732m9x9SPW9rI3149o81/c9kIpKX/sfD7QvuyPVHsprn74zy+p9lK0/5iMbSeV+PrH/uAPTk/5Y//sT2Odb5ryR1F/cDzlD68/UvVjX60fPD+7wPd+00Ksw4zHwszPJn+QlCh/8PzsAt/7TQuxDuOPMPOzyR8kJcYfg/EmGSIP0DtlaD1U52Md5nkptjrYkclmtMD+oLwmNz0vRfFEPS/F89ULfO97LcQ6TP0IM1+d6gdJiWovPF+9wPe+10Ksw/gjzHx18gdJifIHz1cv8L3vtRDrMP4IM1+d/EFSovzB89ULfO97LcQ6jD/CzFcnf5CUKH/wfPUC3/teC7EO448w89XJHyQlyh88X73A977XQqzD+CPMfHXyB0mJ8gfPVy/wve+1EOsw/ggzX538QVKi/MHz1Qt873stxDqMP8LMVyd/kJQof/B89QLf+14LsQ7jjzDz1ckfJCXKHzxfvcD3vtdCrMP4I8x8dfIHSYnyB89XL/C977UQ6zD+CDNfnfxBUqL8wfPVC3zvey3EOow/wsxXJ3+QlCh/8Hz1At/7XguxDuOPMPPVyR8kJcofPF+9wPe+10Ksw/gjzHx18gdJifIHz1cvsGePm/nqhViH8UeY+erkD5IS4w+eCfkM5ot551fmQwpz/SPM/Eq6/kHxxFz/4JmQL8Af3vmV+ZDC+CPM/EryB8UT4w/+5YHH4Q/v7xnkQwrjjzC/Z0D+oHhi3y+Wp73zs/MhhfHH3vt+sejvWyN/uPPSU/7w+8Ok7+v+UGr4Hno/svs83XC8/7z49yOPwLb8PJ15P7L7nuSwS7cSPU/3bSR2nb5B/wu5b9a3Yn27vlPfre/R9+kHEGLdh1F4I/5o/Ziz/XX6Ov24E8ba66ciIU2Nc3I943w+h88X7PhLkfK/TffseboMnP5AZtmsg7MOzfLrBmcMyDg/o2tGXgblqWNrlTqilFK32Nan2OlmeSizjx6/h563fFW/7sjjUcbOn7ec4OTe3e/DeVfn6pM8dTd4eSSin7iH/DFJT3bkiXpiCfzxrs8fu+/50xl4U9GZkXcVRVvo2J27q3qK/ojuAelP6c6H/kJP1zP1l3o2Qqz7MFd/o+fpBc7276O/W+iEH+z1okhIUz85uZY6n8vp+kek5FV27CBPrT4oQwanVWZWzzowKyPLrxuY0S/jooxLMq6xc9W3tUodjfZyu/vtwh03ZeJag16j1zoB37SxXmOnMG48ON0EjkeuqUB2+9PVenWkBBm4ftC23J+yFbZJn+HrR16J+lP3TLBuD51f3P5jHcoo/vyyAdua/mN3v39/Yon6j0L3+ofepLcgd4EupLOx3q7/0dpKs9IRYt2HTKu0lW2VcbbfqDfqchaHg+31IZGQpio6uQ51PqtYVa3qouTenvNL73QZOD0/s1JWVlaZLL+uZ0b/jF4ZvTP62O3lGFurVONSz+OsWnS/b0N7Se7+o6btmZL0H2fG3H+Mj1g/B/6obe2Z9uKeX2pbta3i20td7IM5v+zu8dj0Ep1f/o70fPWtPdOfuu/jq2/Vt3ben/L7+Nx+dHf1p+eU6H18nuunSdd/NIyp/xi9S/3HjIyg/uMrtJfkHa83jnilJOP1+jGN12f6xuuNkr4/bVri/rRZzP3prIj15kldPw7fpfpxX0z14zPfMU5Ian+02CV/nB6TP172tZczktofrXbJH/+OzR++Y3wq6fuPI0rcfzwdc//xijuPGv5IvvPtkTGdb9vt0vk2MzPofHtMUreXo3apvUyKqb1kwQOea0dJ317albi9TIm5vRwQ8cmnSdlejo2pvVy8S+3lwMD2cllSt5ecXWov58XUXj7xnW9vTPr2klvi9vJ4zO3l64j1iUnZXo6Pqb3cv0vt5Y7A60EPJnV7OXGX2su4mNrLnb5jfC7p28vJJW4vL8bcXu5y7zUkZXvpGFN7WblL7eWDwOsfLZO+fpxW4vrxSMz148OI9TFJWT/OiKl+nLBL9ePcwP70xKTuT8/apf70mpj60+6+YxyS9O2lc4nby9CY20uPSOzapGwvXWNqL+fuUnsZFtifdk/q9pK3S+3lpJjayx2+8XrHpG8v+SVuL6fG3F7ujFgfmJTt5dyY2sslu9ReXgpsL5cmpT96xOSPq3fJH08Gnm9HZq7RvfbQ/Ur3eYdeVq8S3K80zzvs7vuVz5ToeQd36bOH/OHez+5j9SmBP8z97N39PMzYEt3PNst51gUWwQHPUdmySaWYmyMo3QRX61rlONuMFtgfbMPEaO0S36W/daFFcMCbeWzZpFLMzRGUboKrda1ynG1GC+wPtmFitHaJ73KRdYlFcEAvbcsmlWJujqB0Ezh+mXWFfQRGdnr+iP2igf3BNkyM1i7xXa6yBlsEB/zyhi2bVIq5OYLSTeC4/T3CGuqT2Wa0wP5gGyZGa5f4Lqn+I+WP4pbh1giL4IAn623ZpFLMzRGUboKrda1ynG1GC+wPtmFitHaJ73KddYNFcFCK1tfZKYwbD043wdW6VjnONqMF9gfbMDFau8R7SfR4/V9Fxuv/imm8Xj5rV8br+C8FjtButm61CA5K0fpmO4Vx48HpJrha1yrH2Wa0wPWDbZgYrV3iu9xu3WkRHPDd15ZNKsXcHEHpJrha1yrH2Wa0wP5gGyZGa5f4Lndb91gEB6Vofbedwrjx4HQTXK1rleNsM1pgf7ANE6O1S7yXRF8PMv1H8PUg1pbkelDVrFivB/mX3Tlev896YDeN191xe7yX3T1eH2U9vBvG6+64Pd5Lco5P3XFqyh8pfySTP5JzvO6O2+O9JOf41B2nxntJzvGpO06N95Kc41N3nBrvJTmvJ7vXleO9JOf1IPe6UNyvCCX4/r75/lL0/r7RlOz+foWsWO7v79nvL6Otx0J+fzH3GRL3/SW52ou5bpq49pJc4w9zXSw1/jC5Ezv+SLb7t/57t/E/3+7++5WPW2NDXP/w36tMxPWPp6xx1lNOIIlkSmHceHC6CRw3Nv2ysR4U2B/PRHLzJ9ukz3h5wfxW2O69v/+89eJuOt8m6v5+st2/9d+7Td2/9d+7TcT4IznPL4n7Ppdc3/fNfahEfd93zx6JPL+8XOT84hKfxfxyZKo/TZ1f9qbnYfzPwsT/+nqyPf/hf/Yj9fyH/9mP1PMf/mc/EnF9fXd/v33Ven03fL9N3d/3n19S97NT/khOfyTn+CNx9/cnWBOtSSh3svUu1u9bU6yPrI+tT63PEWK1+YU13XLnR02wJlgzfeHLSGB/zLZmW2Z+1FyU+o01z1c2vYnWjcvgX/y60/F7+d75UZy/Oe5H3aTd3zPnhe7K4W151kJrgRNIIplSGDcenG4Cx41lv2ysBwXn/XOR3PxpZNfi/l4/fohD/egl6gfPjE5OfyyKgz/m+uZmG3/8ZC21fnICSSRTCuPGg9NN4Lix7JeN9aDgvI8vkps/jexajNfiHm1y+cMlvsty62eL4IAnpW3ZpFLMzRGUbgLH/VaNbKwHBfYH2zAxWrvEe1llrbZWOYEkkimFcePB6SZw3Nj0y8Z6UHDeTxjJzZ9Gdi3Gb1ljrbXWOIEkkimFcePB6SZw3Nj0y8Z6UHDeTxjJzZ9Gdi3Gb1lnbbDWOYEkkimFcePB6SZw3Nj0y8Z6UHDeVxDJzZ9Gdi3Gb9lobbI2OoEkkimFcePB6SZw3Nj0y8Z6UHDeTxjJzZ9Gdi3Gb9liFVhbnEASyZTCuPHgdBM4bmz6ZWM9KLA/2IaJubJrMX5LobXVKnQCSSRTCuPGg9NN4Lix6ZeN9aDA/mAbJubKrsV4LdutfyyCg1K03m6nMG48ON0EjvutGtlYDwrsD7ZhYrR2ie+i09LSCF6UojVe3+mkUszNEZRuAsf9Vo0cMR+0OPlNbv70Et8lPS0zjeCAmbO2bFIp5uYISjeB436rRjbWgwJnYRsmRmuX1Pdb+j5X2ueJPfN97tvA73PJ6Y/sOPhja6A/kuH+fpk0N3dinh8z71s7KK18GsEBs+Bt2aRSzM0RlG4Cx411v2ysBwXOwjZMjNYu8V0qpFVKIzgoResKdgrjxoPTTeC436qRjfWgwFnYhonR2iW+S+W0w9IIDkrRurKdwrjx4HQTOO63amRjPShwFrZhYrR2ie9SLa1GGsFBKVpXs1MYNx6cbgLH/VaNbKwHBc7CNkyM1i7xXWql1UkjOGCGiC2bVIq5OYLSTeC436qRjfWgwFnYhonR2iXeS3JeH3Ovk8V7Sc7vL+73mHgvyfn9xf0eE+8lOb+/uN9j4r0k53jMHZfFe0nO8Yc7Don3kpzjD3ccEt+lXlqDNIKDUrSuZ6cwbjw43QSO+60a2VgPCpyFbZgYrV3ivSTneMwdl8V7Sc764daTeC+N0pqkNXICSSRTCuPGg9NN4Lix6ZeN9aDAWdiGibmyazFei3u0yeUPl3gvzdKapzVzAkkkUwrjxoPTTeC4semXjfWgwFnYhom5smsxXkvLtNZpBAelaN3STmHceHC6CRz3WzWysR4UOAvbMDFau8R3aZPWNo3goBSt29gpjBsPTjeB436rRjbWgwJnYRsmRmuX+C5Hpx2TRnDAL4TaskmlmJsjKN0EjvutGtlYDwqchW2YGK1d4rscl9Y+jeCgFK2Ps1MYNx6cbgLH/VaNbKwHBc7CNkyM1i7xXdzeMrn6U5f4Lu7Ttsn1PK5L6n4l3Z/rEIf7c/ftRc/jnhAHf/x7L7p/e1Ic/PHqXuSPU+Lgj2XCH2cnsT9OjYM/nt6L+o/T4+CPp/Yif5wZB3/QL+F5lxuT2B+d4uCP4XtRf9olDv7YIfxxHvK4T+sn1/P8LvFekvN5GPe5mNR4ndrL2XFoLytFezmf3r8Xmc2RXPM9XOK7uLM5kmu+h0t8F3c2R3LN93BJ9R/Uf5wTh/5jhBiPjaS3RkVmtyTX/BeXVP2g+tEtDvVjnDi/3JzE49PucfBHF9FeutL71SKzn5JrfpRLqr1Q/egZh/pxm2gv19l5kvN+pXvfMt5Lct6vdO9bptoLtZfecWgvD4n2cr2dJznv37r3ceO9JOf9W/c+bnyX5Pg92L5F5ovF+/dgHxFjESOaf4j26CnqylPsmJF1eg+s60e2lzJapX1M7vb0q15e+UaW3au6Qs9vPXH1Nwm9I3t+sdMv3yLyO/qI7Ogj+elXPr16R47obxN6KfNvULryHWJ7+tVMX37h7x0+/ypVTsgHCflglo3/M8n/zd3/j5Ej5WfxPIFIAs9kdeUDWI7kd+RIAs/0dPUHCr0jR/RlhFxW5Hf0EdnRR/KXE3pHjuj5GXaPf4R8sJDpKXzv9ocIfYH4fxwv9BWE/ysKuZK/fWSQ/5u4/x8jR/JfLurDSJ/M+RuL7SFH8l8mtl8v9mezkOndzl55u5DfEfY+FPJHQp4mZB4DuXI7IdNZ2XN8aZfS/8g9PikfQMd7jJtfylZvu9eK5DdyRH8J1qU8ekeOlJ9HddxTviNH9GSvrEfvyBE92Svn0Tuy0Zcie5VdvZF9+sOEHnJET/6o6tE7cqT/pfz1PP2vI0f0vbBu4NE7cqR+kdzUU78c2advJvSQff3L4aL/gRzR98S6hUfvyBE92Wvp0Tuy0WeRvVau3sg+fWuhh+zTHyH0kCN62p82Hr0j+/RHCj1koy9N9tq6eiP79EcJPWSf/mihhxzRU3ntPHq/rNSPon0tFvJPor9z5EjCaqH/n9A7ckS/Rsi/ivyOPiI7+kj+zULvyBH9FqGX8p+yvxbba3w38I1fRP9WVciZQs4Sclm2556/hDzXd/7F+9jE9o4+Ijv6SP75Qu/IEf13Qi/l74W8RGy/Uvb3crwh5HSRf6tPr63LsM7wjpf84w+jd8dvmWK8JuQxovwqWf79/1r8v0sJ//NbxV29lHkOk9tfy/3P9++/0Gt9B9UJd3shK7VI1L+LRPnHiuM9TsjpfLwR+7f6xuMROZI/TRx/N1m/fNsrNcD+luwZH3H57vhJyNOE/J2QXxbyDPH/mSnkWUL+UshfCXkw72/EviNHEhoL/x0u9offf+jKltB/Jey1Ff5L8/0/+N2Ivu8LIv8Usb98HcTVPyz290khlxL1fYbYvrPI303Ih4jt+4njO0Qcv5T/K+TvhfyakBeI/9d3Ql4o5O+F/IOQBwr/OXIkoYs43jxZf8X284WcJrZvIsfv4v9N7/L3fT8T+UeL/jXPP963Lvf3H0JWaqKwVyjaa39x/BXF8Up5qpC/EfIzQn5V+P81Ib8u5DeEPEHIPYW/Hdn1p/D/3WJ/eov2ulzYmybsNRD+qyz+f43F/+95kf8GIY8X5U0X+r/F/+ccoZ8h9m+mkGcJ+TOx/ctC/7LQvyLHK8KfWUI+QMgHCvkTUd7XQr5DlHenkO8S8gdi+w+FfK7I313IPYQ8TO6PkO8U8ktCflK0T36PriuP9bdXPdjWuudbR46MF66hPsYzPnDkyPYjxPnaL5uS3P3zy1pfJbb3y0oNEfs/1L992hCxf44c6Y+upnOgpz9y5Ej5d4rxHR1fuie/I0f0ZN+rd+TI/pD90p798ctKbRPjGUeO6Pkty678oJCrC386ckT/qJBfFOPT28TxsmwJ2X4jI9JcO9XkuNKOFd0Ob9rybcd3UVz5IyEfJexWEf2jlD8T8nwhvyDkD0V//ZGQpwr5YyF/IuTTxf5Lme/nuPIYcXznivZK93J83w9Efn4LgPv/6+Ovv0JWin8V3vP9y9e/6zQ6H+P6UqS+CrkUjf+911uEbH8/8G7vyJH96yf2z5Ej+v5C78gR/QChd+RI+X1pDOAp35EjevJHJY9eyrQ/1T35HdmnryH0kCN62l/v9o7sfv8Q/1/+1b6i7QS/WEftxGfXW64jR/qpa0U/6ciR7clP3v1yZJ/ea9+RI/93Os6Gnv+7I0f0tD9evZTJnje/I0f+rxfQudvzf5XyFf7jM3JEf6XQO3JEfx7bi+gdOaI/X+gdOfJ/4tlbrsyzl1yZZ++4Ms9ecWWeveHKPHvBlfnpfVfmp9c91yGEzE+nujI/bebK/HSR53uC0PPTFK7Md4uL1kPcCfPWQ+ts0X+1l+NN0b9KuYeQPxbyICHPEf3rKlHeL0JeI+QrxPX340R/LOXl4vgmyPGwkOuI/rkzn/ci9YiuhxzK5zFoXP+adJy/KL1I/mjpOL8FpuM8F5iO811gOs57gfuD819gOs6Dgek4Hwam47wYmI7zYeD+OOlF8uP7fWA6vucH2sH5NTAd59lAOzjfBqbjukFgOs7Hgek4L/vaCae7Ml+ncveLZbv9+OyZdLQb33HsLB3tKjAd7SswHe0sMB3tLXB/0O4C09H+AtPRDgPT0R4D09EOA/fHSS+SH9eNAtNx/SjQDtp1YDrad6AdtPPAdFyPCkxHPxCYjv7AWy+0039G+ovHRf/T19cva2sg3VP26C8Q38cvFvIAvl7gnreE/l5R/pvi+uw3ov+7T+SfKPLPE/nny+8rYvt3xPYLRP4HRf4PRP7vRP5RIv9nIv9Ckf8hkX+2yP+9yP+DkH8U8iIhLxbyw6K8ufJ+k8j/gpCXCLmWvF8jzpdS/lrIPwr5DSGvEOfbn4W8Up6PhfyLkGuL+i1lbpGe63vi+DYIOUecb++W32eFvwuE/hGht8T9gs1CP0Q8n7JF6Pmdd65+qTieZSL/b2J//hR6fiepq98o9GvF9qNFeSuE/LPY/g95/0voNwk9P0ToyqtE/r9Eftud3vuL4nh+EfZWC/l/Yvutwv4aeX1EXt8Q+mVC/5Io71chrxXb/yO2f1nozxDH95uwt07I68X2Wmw/XugvFfoNwp7d3Xvk34X8irDH73h19VPE+aKS0E8T15+/EPJ/hTxTyLOFvECUV1mUt1roqwj9eqE/TOjTxPeaqkJfRuirCX15oa8u9BWFvobQVxL6mkJfU+hrCX0toa8t9O3F8dcR+vpi+7pC31To6wn98eL/dZIor77If7LIf4qQOwr5VCGfJuQzhHymkDsJubOQuwj5bCHnCfkcIZ8r5O7i+BuK4+8p8vcS+ZuK/H2EvpnQXyD0LYT+YlHeJUK+VGzfSmx/udC3Fvorhb1BIn8bkX+wyH+NkIeI7Y8U2w8T+YcL+Q6x/WnyeVGR/y4h3y3kfwv5HiHfK8o7U5R3n9CfJfT3C30noX9A6DsL/YNC30XoRwl9V6F/SOjPFvqHhT5P6B8R+nOEfrTQ5wv9o0LfTegfE/pzhX6M0HcX+qfF/2ucyN9D5H9VnA+fEds/K+TnhNxCfH96QehfFPJLQn5ZyOOF/IqQXxfyBCG/KeT3hTxV+KOX8Md0kX+GyM/vtHb1s4T+fKH/Ruj7C/1iUd5PQl4htr9QbP+r0A8U+t+FvS0i/8Ui/98i/zYhbxfbXyK2Txf1IUPIr4n69roYfw0X9t4Q+hGyPxH6R4X+D3m9UshVxPb3ie3fFPq7hP4wYa+qkKcKuZqQqwt5opBrCPktIU8S+3ePnI8g8tcU+UfJ8Z3QPyLnRwj9aKGvLfSPCX0doR8j9HWF/gmhryf0Y+X4Tuhplo5X30Donxb6hkLPc2pcfSOh/4/QNxb6Z4T+bfH/cO4nu/2/kCcL+XEhNxFyU1H+K6L880X7fUvo+4n23kzYP1xejxD5mwt9CyHTdV+v3FLIrYR8obDfWuiPEPJAkb+N0B8p5LZCPkrIRwv5IuG/94T/LhP6D4T+KqH/ROivFvpPhX6o0H8h9NcK/XShHyH0M4R+pNDPEvp2wh/HiPr2tpzvJOzxO1Y8/ZfQ75DtRejprTFe/XtCz1PQPM8TCD1PKXT1T8jrl6L+LJLf/8X2x4rtjxP+eF/sb47QT5HfX4V+qtAvEfuXK8pfKvQdhP54eT1Y2D9B6HkWsKs/Udg7SeT/r8i/TD6fJ+SThb1ThNxR2J8p7K+S35/l9TKh/01+v5bXo6ReXA84WFwPlvIMIS8W8ltC3iCuB/8u5I1C/kPIm+TzNWK85cju84/ieb6GYn9ayu+LYnt6671vPp14fvIEcf35HnF98Bhh/ylxffkFIb8k5FeF/Looj9+B7zl/Cj2/88rz/UDoVwj9R0JPb/HyPU8l9CuFfp7Q06/I+a73Cf0vQv+j0PNvvnnql9D/T15vF3r6VS5f+xH6X4V+jdDzb2h5xtfy/oDI/5v8fiHy8wVaT/ct5Oki/3ohPyHk8UJuI+y1FfLRQn5XbP+pkOuL/I3k92Fxvlgvjv84kX+M8NcfIv+TQs+/UeWZryD0fwp9liivtJAPFPv7l9j+IKGnX5nxfX8R9hqI/PwbMJ7xscjfRMhNxfbbxPaHy/GmkDcIeZOQ/xRyoSxfzp8W/aOUZwl5iZAnC3mb6K+3C3mHkP8RMt9A8lwfFf2rlDvL7xvi+Pg3E125o7B/r7DXRdjbKvzXVejl81A0v9R3fVnI+eJ8z+/U8lx/Fnp6C5jverTQVxV6mh/puz8h2jfNj/Td3xDb0/xS3/ZCT/N7/9/encDZXO9/HD+TpKSya7WkEMnYDYaxhHRp6qYijDHOMBkzY5aULFNyk4TqVleFkRapGERkm2QvjJSllJGuW6lsLXb/12fOd+b8zrtp0e3/v/dx/1ePZ2c+5/P9/X7n/M7++/y+329IfUPydj5lSH1D8nY+Zkh9Q/J2Xl5IfUPydl5eSH1D8nbeYEh9Q/J23mLI7ztpb7Mmhbx/yPeNC+X7gs2iE3L+hf6+099v+ntL4kfk9oyV9Vv/6ZDj/RLb+bYhx/slDj2PkuP9Euv59SkSPyux9QcI+X0ntz8wBpLnfEDZn5fK/rRZI0KOJ0m+ruSvlLyNAhVyPEW2V0PiWrJ8U1n+WslHSt7O/w+pd8j9t1GYQt7fZfvXyfoDI+97fg/L+gJj5HjqJ5JvIfkhcvtekPez0POG+f0s62st6xsq+cDMCcH8fbK+YdK+nbRvrb/n5PMxMPJ+MD9c1j9C4pGyvetl+bayvUxZvp3ky0k+Quu38vmncXWJ8yReKPF58vlUUuLzJS4l8QUSN5fnm4uD9Sv5vdRVbk+E7I/XZPnAyICe/lfye+lPcnvGy+ftVPl8ypJ4msTPSzxd4hdke4GR6Tz1GMkHRuLy1GMk30vyr0m+t+RnST5G8tmS7yP5uZKPlfwbku8r+QWSj5P8Qsn3k/xbkvdLfonk4yW/XB6PHGnfX9q/I+1XSrxK4tUSPyXxWonXSbxe4nclfk/7z0u8Ucc3kDhX4s1y/xP0fEZpv03aD5L2OySfpOcTSn6w5PNke7sl/kyWT5PlP5d8uuT/Iev7QtrfreNjSPt9En8tyw+R5SP195Es31beryrJ+5vGG/V8SO0vpv3F5faVl7iCxBUlriRxO3m/dnHw/UDer/vK7Zkn93+ULP+Ijmcl79c3y+15TM8HlP1dQuIL9fNT4kskvkrPV9bvX5KfIPn6kp8o+YaSf0zyjSX/uOSbSv4JPT4u+b9K/mnZn09KfpLkn5L8s5J/WvJTJP83yc+W/CTJPyffbxbL82eZLP+MLP+BtP9Y4j0SfyPxAYmPSHxc4hMSn5T4lMSnJQ7T8S8kPlvi4vL4Pqfjv0n786V9lo73Jvlpki8j+RckX162V0HiirL8S/r7S/IvS/4yWd/l0v4VaV9Z2leRuKosP1N/v0n76hJ31te3HC/roq9Pyd8s+ffk/ayb5CfJ8rfp4y/5yfL6maK/5+X184bc/8V6PEieryMkniDrWyjrmyrbX6L9OWR9D0g+S+LlEi+Q2/umbP9NrQ/q90+tD0p+keTf1u+nWr+TfI6e7yXx2xLnf3x6682yvvyPR+/vM2m/Rt8PpH2mPH/O1vNNJF9cx+eU/Dl6/ovkS0h+tOTPlfzzcnsPy/1LkvbTpX3o+Agcr9LzCeX5+r7sr8fl+fiktP9A2o+V9vfJ/Wsq2x8m+WaSHy75CB1vVfLNJT9S8i20fib7Z6O8/7wj+VzJr5T8ZsmvkvwWyY/S+qHszwdkf/5F64nS/glpX162n6rny0s+Tc+Xl3yG5K1vZcjvB8lfLPl7JL9a8h/K/lkj+W2SXyv5HZJfJ/mPJD9O64WyPyfK/nxM2n8r7YdJ++3S/j09n0LyG7Q/juQ3Sv4Hydv45SHnK8nzP1fPH5X987Hsn3clv1Py70n+E8lvkPwuyV8k+aM6Pq68n5XR/kfSPjACtOf7ifYnk/Y3Sv5syf9JxxeUfBfJnyP5rpIvIfmNkt8t++cFuT9jpP04eTwf1v6g+n4oz5dz5PmaKfH90v5cyT8o8UXyfOso97es5AMzc3reT7Q/geQvlXxgJkvP+Z+Sv1E/n2T/XC350XJ/S8v9e0jiMdK+rOQflvigtL9Xtn9Y8kN1fFHJ3yf5HyU/TPJHJT9c8pvk+ZYr++sf8vw8X+udcn9Lyfou0Pqmjk8q7Qfo90E5/lJd4sskjpHfK70lHiRxd4mzJN6m5w/I9iZJvqbkn5X8c3o+ksSv6vF9iWdJPEfiuRLPl3iBnn8i8VsSL5F4ucQ5Er8t8QqJ35H4XYnfk3ijxJskzpV4i8QfSLxV4u0S75B4j8SfS7xX4i8l3ifxQYkPSfydxD9KfETiUxKfljjQYdhzvEXisyQ+W+JrJD5X4vMkLinx+RJfJHEZictJXF7iShJfIvEVEleWuJrEz8j+Gi3HZ/vL+9UTOs6P5GdJfqjk75H8PZJ/SfIDJL9I8gmSLy7Howfr8T1ZPknrA5K/T+stkh8u+TWST5b8l5Ifr+dj6vunxC9IvFfifRKv/plxlNjvIeODFFzP41nk9TyORV7P/gkZP2+znK/6vsRb9HxNyX+g52tK3sXB9zOJt0l7lw/+npL22yXv4uD7oeQ1/kjij/V8UckPlO8jxyRfVs4XOyLfH8r9zDiGPA8947pwHod+r5c6SxeJAzNge77HS/4myQdmiPb0C5X8zRIHZsj11HUkdvnC9n+WvIsL84EZMz39QiXuJnFgBkXPeW06rrE8LgMlX0nHFdNxICVOluVTZPsjJD9S4kxp7+LgvDh63ETyLg4ed5H4QWnv8sHx2PR3guRdHDxOI3mNH5J4jCz/sOTv0vMO5HVyqezvcyQ+La+bXrJ8hmxvisR9pf3zkp8u8QyJG8rytbXfgeRttq+iXtd8PoS8ruvpfAyyHpvFNeT8NIn7S3yNxNdJXE7iRHlczpP9XlLi8+X30/OyvhckflHeP10crB9J/mXJu7gwP0PHM5H2Lh+sJ0n71yTv4sL865LXeJbEs7W/q+QHyf4NPCM8/akkPlv273myvvMlLiXbd3HwfC3JXyh5Fwe/z+r569pfRWKXD37/lbyLg8dP9PNR4vJ6fFfy0yX+TMZztt/b5b39f2T/PiPxYO1foK9jiVtLexcHz1fU8U4k7+LCfFvtHybtXT54/oa0by95Fxfmr5e8xh0k7ijLd5J8ip4fKPvzAp2/RecH0fNl5P3vGonr6Puwjh8m639d4i8k/kbiAzofgMR7tP+X7I9a+rkgcbjODybr6yH5nhL3lrifxGPl9r4q+fkS2yylIeNNS1xS5xuT22uz8IeMnxY6X1qx2/L7oHtef9I+MAe45/7L7a8pj299iRtLHJjD0jO+mf7e1O8hEidKnCrxTFnfs5KfLPFUiV+UeK7E8yVeKfFqiTdLvEXiTyWOlP2dJ/l9En8j8RGJj0l8lqy/uLw/lJD4IonLSHypxJfr7yv5fEzX8wX1fGB5/LLk93Sano+o/S9l+XGyfKq01/gpWf5piY9KHDhhwHP+vZ7fKMcXhuj5iyH5sDA9Pz9D2mv8jtyeVRJvk3j7zxyPYFxQz3GEsLOsn5J3XHUXF+SLWXyJ533ExYXje1tczTO+t4uDdUQ5TvSjjrMm+Qskrijx5RIHTtTw9EuS/KUSV5b4SonLS1xN4rISb9DzMuVxOyL395A8TxtK/u/yPHPzzBZGjaT9l7L972T9d0ncUuJIWd/3kh8o+R8k/odsf6jkU+VzZK7EmbK9OyTuLus7IfExaZ8o+a8l3i/t68v7VgOJG0ncWH8Py/1/QN+H9HNPlk+Q+G+yfIYe55T2kyT/jB53lfZzJD9X4nmy/dYSR0kcIfsnSfKdJG4gcYps/w2Jc7Sfvdyfv0r7JyUeI4/P1fL6vFDnHZN4mqzvbbn9t0rcTdp/KPk2cn+6SL6rxM2kfRPJN9V5fnReJYk3Szxb4myJt0g8X+L79XNUHp/Dkh8m+7eGfG5GyfILJb5L4oESJ+q8jrL9BRIP0uNZkn9L8i9KXEueT2/K8lvl8aopj2ctWd8bEs/TeZJk/y2Q9VWR+CqJW8j6qsv+v0XnrZL2z0t+teTfkbinxPfJ8r0knyLxMNl/HXXeMv0dJPFg/R0m8Qhp/7HE8dJ+luzPTpJfJvEqiXvLvD2Bfp7B72mBOP97QMjxyOflcffL866O9g/TeUZ0fjBZXz3tHybLh0t+pizfKPT77VmB/qnB+xWI87+vhNyvxrLelXrcQLYTof0cJc6W9q0knyXrb63jpOjnkayvnbR/V9q3l/wCWb6T5G/QcVT0/UeW76L99OT+dNVxVWR9S2V9t0j7P0uco/NsSr6e5PdKXEXHYZHb8460v0Pad5d4lbTvIfk7JV4j7XtqP0+J10n73tqvUx9/ad9H6ykSH5T7H6fnWcr6+km+qp5XrfN4Sn6L5L+Q+HZ9fCT/ocT7JP5a4m0Sfyvxfol3SHxQ4kMSf6y/dyT+XuJP9PenxEck3iXxMYmPS7xb4hMSn5R4j8SnJD4t8b2h87SFhY4LUBgHf8/JvLdVJK4fEoeFhY4jUBgHf5/K8pUljsiPg+/z1i/AxuJk/uCQeXEC13vGg5P1NJPf8TVDnpdhYTY+ygXe702y/LU/czuYFzXkvIkaslxNmWfaxlnxzrvSVNq3kO2MdmN/8jsi5P4GrvecTyjruUri2hLXkbi1xPXkdhQc37FJuIvaD8zvGzIfjY1Hw/4Mfn7L/o/R+aAl30E+d+pKPlzqPzbeSTlv/VPnFw6d/ybMxk8Jtg8rZuOn1PIeX5blOxaxfFnv+6a0ry/tbX+Ukufr5d77I8t3lft/jeTTZf81lrxfx/uX/NUyf7I9n6p6b7+8b18lcQudH1xu73qJO8vyN+rnorSPknwb3b7EyXJ7bpJ8tMQtJW4o228j6+sm7dtK+2tD8oXzQQWfv9r/XtZ/m8Q3yPqvl+WbStxAvzfI8h0k31ifH5JvIvGt+fEIxkkZNozBWPom97vXF5c8KCXRf48vyX9Pui8mLT021S4Skvon+mMGZySn+/txZSpxTFxyUro/iWy/5Iy+P5uNTe2fMcj+YMX5l6n+FH9suq053Z9/RXxyqidKiPcEQwYksOJgHJMSmxo7yJ/uT40ZkpA+IDkjPaafPz42I/EnqcLr0zL6pvlJJ6f4k2L6psbGDbQoLjE5zV8YxicmxxbcMF+/5PS0wlud5itcbZpbB1eQGOBPS+CawHq8V6UOSPMlIiMpNvVeWyI1Nj051dc3ITRm77Lx9OAVSWwlLSU2zh+8ih0T3LwvoR/bSIhPsD/Ztf25jEnzD0qIS05MTvLFZyTFpSckJ9n9TkhKsD/Z40n9An8VZG117pYO5aHy35OS6k9Ls4TtitBrEpJ87qG0u83tY+nU5P7cHF9Mwe6JsVtd8IjzMAZvo0VJGYmJvrhY/hfjT021R9mySX7iAf57YhITuFuxBPm7PxgmZQzqywoK4rQUf1wCl31T/bED7dHh+ZYek+CLSY0d4jZd9BO06Ccm9yueJ5kvNpHVJ8WmJ9zt96WnZvg9d+ru2ETiguexPcLcgUT+Hx9r/49J8g9J5G54n3K2HwLPVt/dsakJsWzWdn+af3CGPynO7/OnxcWmsKcK4uDTkb+DT0YaJvXz3JKMJFux95pAnBSb/3KK9XVtwwst/wUbk//3AG5RnN0gi9zTJP9vdl5iDAOq9erFqGx33klXoq5tGA+3tW9YK1/dVsbXKtIXGelrGelrHumrxh++5s2bu5dPg9DXD2HIC6hB/qNceCPT2Jq9lOp7XjyFVxXxRC3M/eRJGFxR4JlXGP/iO1JMevJAfxKNfumNqaBRPV/LlnUZKbx2bYYrr+WrUYNR1QPjtv/f/AuM6fuf+a/Df/S9+++///77V/6rxnf7K3mFVWecy6sYe/5qhg+uwZtYTV53tZkboA4trmWMy7q0uo6xOusxP0A4Y543Zxz/lmQimW+jFZnWzKsRxdjtPfnt0ps5AfowLsEw3gpHuPkxgts79wy21zN/e80ZI7+obRW1HVu/rvun6+19xuv1zsZgbJYFG7nfRn+3EU5tFFFjo4HaiIU2C56x2SaMjVJhbDQJY6NG2MyiNvunzchovQBsZgIb7d16WOTBRr620Z6NjXqcP/IxZ9vYCFg2qpWNTGW9Ja3Ho51dbuysbBvBc5wzHjbii53N/D1+hPWAtV761vPTRjewEZZtVCMbecR6Cxqb1cJmtrLZn2zEf+sVZ6z3m/V4s1n6bGY+m93HWC81mznHRgu2Hl+l+RVhI23a7HIJsOqsVfSsKrkTu2A9ceyorFXWrfplSnMUqjNslMA5sKPAdmTNjoYZO6qVf2SLX632yz8Kd6IP7kIKHsLDGI+/YTf2II6hNOKRjMEYhdEYhwmYiCcwAzORjbnOAizCEqzEGqzFu9iIbc5OfIJd2IO9OIgTziknjGE7iqE4SuIilEY51EJthKMBGqIxmqAZItDSaYW26IhOuBFdcLPTHT3R24lHBu7HKIzGo5iAx/AEZmAmsjEX8zAfi7AEq7AG6/AuNiDXycMe7MV+HMVphNGtthiKoxQuQmmUQy3URjgaoCEaIwIt0R4d0Qk3ogu64Xb0RC/EIA7xSMZg5wGMwmiMxXhMxON4EpPwDJ5zpmAqpuMFzMBMzMIiLMMKrMZarMcG5DrbnL3Yb12J6S5cCheiNMqiFmojAi3RHh3QCZ3RBd1wG+5AD/Ry+iAO8UhGJkZhNMZhPCbicczATMzDfCzCEqzEaqzFemzAh9iKT/Ap8rAHe7EfB3HYuj7T3bkULkRplEV7dEAndEZX3IrbEYM4xCMZQzES92MURuMpPIM5mIfFWOrkYDXWO5vwAbY627ELe7Efh3AYYXS7bo4odEU0uuN+PIAHnb9gLMZhOl50XsZS5GAlVjtrsRG52IGd2GVdvG3YB1yMS1AV16Cx09SJcFqhI25AIgbjQfwFT2MSlmC1Y8NG3IBoTEYWVmGNs8HJxTGcQCemnuqMLojGbbjD6YFe6IMxGItHMRHZmIv5WIhlyHFWYBXWYiu2ozRD1pZFBVyMHuiFGCRgMDIxAVn4HkdwEmEM55LIkCzJGIn78Qyy8BW+xREbsoVhWSqgChohCn9GHyQiCSlIRRoysQXbnJ34BHn4EuczjMsFuAiXoCruQSZmIhvf21AvTGdWGVVRB+FogQ4YhBSkIxOvIhvrkIuPbCo0pjO7DFXRG30wDCPxMCZiEl52srEUy7HRpkJj+rM/IRrdMRBpyMRhmxqN6c+aIgo3oAuGIxNjMBFvYSmWIxfv4wMcs6nTmC6tAl9xLsYVqIrr0QldEI3b0d250+nlxGA4MvEGFmAJljkrsBKr8R5ysQVb8THy8DUO4Tv8gBMoVZXHB60RhVudwc5IZyKeQy52YrfzdxzAWfwMNyWckiiHCs7FuAJXOTWcWk5tRKAlWuN63ICuTh+MsZ/6TOv1OfbhsE3xxbReV6OmU9cJR38kOyPxFLLwEmZgFrKxAAuxDDlYjbXYiFxsxXZ8ijycRnG+mJZANdRDfTRGM7REGzyFSXgGkzEV03AaxZkurB7qYzyysBwHcNqmEmP6r+U2RAzDwIxjKJdcnLQhXZhGvhRToZdGHUQhGekYjpE4iEpMh10FV2IMHsF65GIztjgfYgcOoSZTYF/rRCENmViFXOxAHn7Ececk6jK1dTj+jD4YhkzkYBN2IA+nbApsvqw3QRS6IBrd0Qd3YyhW4GN8gjzsxyH8gDCm/TwH5+FClEFFVEUN1MJ1CEcP9EQCUvAVvsY3OICjNoUo0zpO38bzAKvxLo7Dd5T3nWMshx3wHWe7KIdKuAK1UBtN0Awt0cqJQhu0Q3t0wBxsQa8TVP0ReZL7jwl4HGtwAEfhO8V7JqqiHhqiEbrgJgx20pwhzr3Ofc5wZyROoDTdOS9BNTRHa6cNesCPZViBNViPTXgf2/ARduZ3CQ3Lr6JaxbYGqNzxOy+M33lh/M4L4zdeGCMchTHrRhgzR4QxGnuY7xiiKGik46STSSHzOWQhF3mOdc+rgrrojGgMRSYmIwvvYC02YTM+tC59dOObjCy8gmxswXYcty5+xcN8NRGOOKRgKIZhLMbhcfwVT+JpTMN0zME8LMJiLIF1l21SgvuFbuiD/sjEaDyEbMzFW/CdG+YrjnOdkmiMpmiGlk5rdEMf3I1MTEEeDuE7fA/rNloBVRGBTLyJZVhuXUrpRloMxXEOSqEcKqASLkFjNENztHb6YBgy8RxysAbrsNe6ptIdtTGi0A19kIpMPGZdVeme1gmZmIscHLIua3RTq4lwRCCTbmqv4FW8hmzMwUlcfhFtnXBEIwWjkY2VyMMP8JUO83VAPDIwEm9hhZOLL3AAR+ErE+ZrhCZojfboiGik4W4nEyuxDu9hIz7CTseGGSiDcmiKVmiDTPwFY5yxeBQTMBlTMQPZ+AoHcNSGLGBYgmIojlK4CKVRDrVQG+FogIZojAi0QHt0RCfciC6Idm53eiEO8UhECtJtKITyvM4Qje7ojVhkYhXWOLnYYddXCPPNx0LkYDs+ga8izwm0d6LRHZlYiBysgw0DcCmuQB2EIwJR6GBDBDAsQHNk4UucxjkMDXCeUwrlUAEVcTEaoymaoQXaIRrdkYWXMRPb8BF2Yw8+tyEH6AbfCh2daEzCZCcbR6yr/OW8blESTdAMUYhGd6RiAh7Hy3gFC+C7gtuPc3EezkcTNHdaIhKt0RHR6I4+8KM/BuAujMdEPIYn8Ddk4RXkVeb1ADtNuDTKojlaoS2i0R3Zjq8q97M6l5xGnIRMtOPUhIn1eE7CTvOoRxeJKHSzrhLteXzs1BC6OTTjVO0o9EYfJCAFy5CDdcjFNziA7+zUbk7nboIotEM0uiMOQzAcEyxPt4aR1rWB7hCdcRMewgRMRR52Yw8+xwEctK4TnF7840NcjuHzwKaAepR9jgOzw3yH8T2O4yROwZcd5rtyDq8nJxq3oJvTD/2RguPWtYXTpe9CCoYhE2MwEZMwGVPslOpNfHYhHB3gZ3jPBAxCKu7DAxiNRzATr6Pt+7xu4PsgzHcrbsNzmIKpeN55ES/hFbyGWViExc5SvINVKM7QmCVQEhegPCriclRGBFqgFaLQHh2czojGLXhxK+9ZyMEKfISdOIYTKM8QmxXRCE3QFdFIQgrGYCxmYCZWYCXexUactiE6GWazCVogERnOg86zmIppmG1DcjIsZGVcjdo2RGQerzOci4txGaqhOq5CDdRGOAZhgmPDJ16LcEQiCjegqzOR7u6zkIOjyP2cS+QxrN1efIF9+Abf4gBO2ZB3dINeiVxstS7RX/LejGh0h+9b3u9RHFVQDVfiKqemcw0aoBGaIsJp4bR1Ojo3ODc6XXATbsYtuNW53enu3On0cmKcWPRFP6c/7kIiUpGOIbgXwzDCycTDeATPYhqm40W8glexGAeOsz9hZ+7ssqEpGH4igi7TUbiCqYqrYhpDmGYjj6kcD6CXHahn2r8r8of+KebrXK4Yn3XFfLNt6jAOTO23g1OF1U32B+v+E+26MhXdrdQs+jKkWTzdPhM4yJ3E+M+p1CKGuHEJ9V+Y/iuiQf7ZOoH/PHH+dS62nMaufUE3wOC5jIWxuya4VOH28tcncWGnwtA4ZH2FWwq9JS7Ov3BxwV+F/w/dUpF5d5tCl3ex5j33KXR9wW6RnvayD0LXX3C2VEg+ZB/9ZPmQ7Xn2UegVnj9+8rAXfaVrrAlPbM/MwIisgZkGbbRaq7E8SRubmdlGX7YRx3MC07zmDx9XesA5HB8r4Yu6rIQvm+JSFkM8RzPs6AEb2pnhRPPoels1MKxo4c4Kp3ttVaYWdSWt/EkYbaA6O/ksKjDlaODsOrp9JtO1dCGXr3L5CZeL6Soay9+7UIY4l65eK7lcSxfXj9jWe1iPdViLHeQ2YJ1d0marteHyQy53cd1WbLT1YAt2YhO51diIecT92eZqLvdgO9et4PIz7MZSDCffArfjM26XGUa7abiW/DZuYwa5T9luMpfrcQjV8Ca+pf1y2k3BTDyIiajHciNsuyx3hHYPuHVX4vpdxN9gC9vYjE20WY/FtF+AtzAfdWxbLPMo9rKcn8vxXKYhjPxtXHZCHJpiA/k3UIPlXiL+u+0TLgvUwECu6277iTaVaVsXkeiKodhqt8XWSz4bI/EIpuErcueSO0a7+2yfc/k11x/kumL83ZLrOuF14sX4hr9PIJH72ATVcQtKBbp0+5axrN0mu22bWfde2w7rqcoylbluCuy5cylKcd2XXN4B2w+2Pypy2ZDrd7BcpUA345/Ue39rnfefre/aKGK/Vt81NrrWb6nz/lp9V+u2Vq+1Ga6tXmtnzg721G2N9RKyEQlt1BLr0Wy9oLV+a6y3uvXQsTrui66Wa2x2V+vpYb0nvHVdq+dWwKWOnaVu7Gx7Y+9Bd/xCnTcL63A2tdUIRDrRzh2IdXXfzN9R913qWK3XeOu8u3FA6ry/t66r9dpUpP+OOu1Sx1uX3e3qseZM67CRjrfeGuups1qN9Y+ssxbUU4v/Sv000imqThrr6qPmt9ZHlzreOuhuV/88hLOLqH82R6Rjtc+C+udtrv4Z66l7/tZ6p31FDEcDx+qYHc6wfpmNuY7VMouqZ2r9MkrqkmMwztUfa6O1Y3XIbuiBXoh1/IhHElKQgfsx3vl3r1v+EXXKMq5OWd/VKW8uok5p9cl5Up803jrkDFeLLKoeGf0r9UerO1Z0dcdbPfXF4tQMG+J6V1cchSzMwmy8hb+7umJ1V0+8CT1+pa74Jb7GtziM7/GDqzEW1BmXg1Os/i3rjT9XV/xX1A+/xaEzrCNm/kF1RG/98JpfqB9664bHcOIPrB9WQW1PHTHJ1Q8nIwv7f2cdMYyaYDEURwmURClc6akrPoB5OFREPfGULUOt8GpXV+zgqSs+iLmurmisrvg59mI/jnnqjLVcnbEt2uNGqTOaEZiNOc58LMAiLEWOYzVJrUt+5eqS3/2TdcnP/sk6pKnyv1yP/L31xoI6Y0F9MR6TkfV/VGfU+mJRdcWMM6gr/reeGFD6Z+qIv1Q3/PyfrBtW99QLC+qEPmp/Wie83tUJ7y+iTliM2l9TDEaqqxWaUZjtqRMWo7ZXw9UFC2qDBfXBVE99cBTm4m1XJ7Ta4M/VB+ugNaLOsD74Kc60HhjpFNT/rO4X6+p8jdDR1ftiPHW+2Vgp9T6r881y9b2PXX2vnqe+Z3W9ma62Zwrqet46Xh1Xx9v1G+t49dDaaeN463e5rnZXUL8z+cNY43w0QHPH6nimJx7+lXreda6WZwrqeEXV7cLRwSmqPvewq8kZq8cdwlnU2szZnrpcw99Rh2uDDr9QhyuovxXU3azeVs9Tb/u1Olu080QRdTbzr66v/X+ri2l9q6BuVVCvaurqVd461euuTrXP1an2nUGdyupT7VyNyvy3PhWoT/1Rdan/AXewhrhHZAcA";
// src/impact/r/lower.ts
const DEFERRED = /^(reactive|eventReactive|observe|observeEvent|render[A-Z]\w*)$/;
const PIPES = require_core.words("%>% |> %<>% %T>% %!>%");
const OPERATORS = {
	"%in%": "in",
	"%chin%": "in",
	"%||%": "or",
	"%notin%": "not in",
	"%nin%": "not in"
};
const field = (node, name) => node?.childForFieldName(name) ?? void 0;
const childrenOf = (node) => node?.namedChildren.filter((child) => child !== null && child.type !== "comment") ?? [];
const functionNamed = (name, line, isQualified) => require_syntax.operation("function", line, [require_syntax.literal(name, line), ...isQualified ? [] : [require_syntax.variable(name, line)]]);
var Lowering = class {
	source;
	lines;
	isMasked = false;
	parameters = [];
	functions;
	constructor(source, lines) {
		this.source = source;
		this.lines = lines;
		this.functions = new Set(Array.from(source.matchAll(require_r.FUNCTION_NAME), ([, name = ""]) => name));
	}
	lineOf(node) {
		return this.lines[node.startPosition.row]?.line ?? 1;
	}
	textOf(node) {
		if (!node) return "";
		const written = this.source.slice(node.startIndex, node.endIndex);
		if (node.type !== "string") return written.replace(/^`(.*)`$/s, "$1");
		const raw = /^r["'](-*)[([{](.*)[)\]}]\1["']$/is.exec(written);
		return raw ? raw[2] ?? "" : require_syntax.unescaped(written.slice(1, -1));
	}
	string(node) {
		const { row, column } = node.startPosition;
		const start = column + (this.lines[row]?.start ?? 0);
		const isTall = node.endPosition.row > row;
		return {
			is: "string",
			value: this.textOf(node),
			line: this.lineOf(node),
			start,
			isTall
		};
	}
	masked(isMasked, lower) {
		const was = this.isMasked;
		this.isMasked = isMasked;
		const result = lower();
		this.isMasked = was;
		return result;
	}
	symbol(node) {
		const [name, line] = [this.textOf(node), this.lineOf(node)];
		const found = require_syntax.variable(name, line);
		return this.parameters.includes(name) ? found : require_syntax.callOf("%symbol", line, [this.string(node), found]);
	}
	argumentsOf(call) {
		const written = [];
		let isEmpty = true;
		for (const child of childrenOf(field(call, "arguments"))) {
			if (child.type === "argument") written.push({
				label: field(child, "name"),
				node: field(child, "value")
			});
			else if (isEmpty) written.push({});
			isEmpty = child.type !== "argument";
		}
		return isEmpty && written.length > 0 && call.type !== "call" ? [...written, {}] : written;
	}
	quoting(name, written, line) {
		const args = written.map(({ label, node, lowered }) => {
			const expression = lowered ?? (node && this.masked(true, () => this.expression(node)));
			return require_syntax.lambda(new require_r.Quoted(expression, label && this.string(label)), line);
		});
		return require_syntax.callOf(`%${name}`, line, args);
	}
	plain({ label, node, lowered }) {
		const name = label && this.textOf(label);
		if (lowered || !node) return lowered ? [{
			name,
			value: lowered
		}] : [];
		const line = this.lineOf(node);
		if (node.type === "dots") return ["*", "**"].map((stars) => ({
			name: stars,
			value: require_syntax.variable(stars === "*" ? "..." : "...named", line)
		}));
		return [{
			name,
			value: node.type === "identifier" ? this.symbol(node) : this.expression(node)
		}];
	}
	call(callee, written) {
		const line = this.lineOf(callee);
		const plain = () => written.flatMap((each) => this.plain(each));
		const isQualified = callee.type === "namespace_operator";
		if (!isQualified && callee.type !== "identifier") return require_syntax.call(this.expression(callee), plain(), line);
		const name = this.textOf(isQualified ? field(callee, "rhs") : callee);
		if (require_r.QUOTING.has(name) && (isQualified || !this.functions.has(name))) return this.quoting(name, written, line);
		if (name === "c" && written.some(({ label }) => label)) return this.quoting(name, written, line);
		if (DEFERRED.test(name)) {
			const blocks = written.filter(({ label }) => !label || /expr$/i.test(this.textOf(label)));
			const later = (node) => require_syntax.lambda({
				parameters: [],
				body: this.body(node),
				source: this.textOf(node)
			}, line);
			return require_syntax.callOf("%later", line, blocks.flatMap(({ node }) => node ? later(node) : []));
		}
		const value = require_syntax.call(functionNamed(name, line, isQualified), plain());
		if (!/^(try|tryCatch|expect_error)$/.test(name)) return value;
		const result = require_syntax.variable("%tried", line);
		return {
			is: "block",
			body: [{
				is: "try",
				body: [require_syntax.evaluating(require_syntax.assignment(result, value))],
				handlers: [[]],
				line
			}, require_syntax.returning(result)],
			line
		};
	}
	pipe(left, right, operator) {
		const line = this.lineOf(right);
		const lowered = this.expression(left);
		const written = right.type === "call" ? this.argumentsOf(right) : [];
		const callee = right.type === "call" && field(right, "function") || right;
		const placeholder = operator === "|>" ? "_" : ".";
		const isCall = /^(call|identifier|namespace_operator)$/.test(right.type);
		const hasPlaceholder = right.descendantsOfType("identifier").some((each) => each && this.textOf(each) === placeholder);
		if (isCall && !hasPlaceholder && operator !== "%T>%") return this.call(callee, [{ lowered }, ...written]);
		const isPlaced = written.some(({ node }) => this.textOf(node) === placeholder);
		const value = isCall ? this.call(callee, isPlaced ? written : [{ lowered: require_syntax.variable(placeholder, line) }, ...written]) : this.expression(right);
		return require_syntax.operation(operator === "%T>%" ? "first" : "last", line, [require_syntax.assignment(require_syntax.variable(placeholder, line), lowered), value]);
	}
	assignment(target, value) {
		const line = this.lineOf(target);
		const written = target.type === "extract_operator" ? [] : this.argumentsOf(target);
		const owner = target.type === "call" ? written.shift()?.node : field(target, "lhs") ?? field(target, "function");
		if (!owner) return {
			name: this.textOf(target),
			value
		};
		const member = field(target, "rhs");
		const all = {
			is: "slice",
			from: void 0,
			to: void 0,
			line
		};
		const keys = member ? [this.string(member)] : written.map((each) => this.plain(each)[0]?.value ?? all);
		const bracket = target.type === "subset" ? "[" : "[[";
		const name = target.type === "call" ? this.textOf(field(target, "function")).replace(/.*::/, "") : bracket;
		return this.assignment(owner, require_syntax.callOf(`${name}<-`, line, [
			this.expression(owner),
			value,
			...keys
		]));
	}
	binary(node, line) {
		const [left, right, operator] = [
			field(node, "lhs"),
			field(node, "rhs"),
			this.textOf(field(node, "operator"))
		];
		if (!left || !right) return require_syntax.literal(null, line);
		if (/^(<<?-|=|->>?|%<>%)$/.test(operator)) {
			const [target, source] = operator.startsWith("-") ? [right, left] : [left, right];
			const given = operator === "%<>%" ? this.pipe(left, right, operator) : this.expression(source);
			const { name, value } = this.assignment(target, given);
			return operator === "<<-" || operator === "->>" ? require_syntax.callOf("<<-", line, [require_syntax.literal(name, line), value]) : require_syntax.assignment(require_syntax.variable(name, line), value);
		}
		if (PIPES.has(operator)) return this.pipe(left, right, operator);
		const sides = [{ node: left }, { node: right }];
		if (operator === "%$%") return this.quoting("with", sides, line);
		if (operator === ":=") return this.quoting(":=", /^(identifier|string)$/.test(left.type) ? [{
			label: left,
			node: right
		}] : sides, line);
		if (operator === "~") return this.formula([left, right], line);
		return require_syntax.operation(OPERATORS[operator] ?? operator, line, [this.expression(left), this.expression(right)]);
	}
	formula(sides, line) {
		const operands = this.masked(true, () => sides.map((side) => this.expression(side)));
		return require_syntax.lambda(new require_r.Quoted(require_syntax.operation("last", line, operands), void 0, true), line);
	}
	function(node, line) {
		const listed = childrenOf(field(node, "parameters")).filter(({ type }) => type === "parameter");
		const outer = this.parameters;
		const parameters = listed.map((each) => {
			const [name, fallback] = [this.textOf(field(each, "name")), field(each, "default")];
			return {
				name: name === "..." ? "*..." : name,
				fallback: fallback && this.expression(fallback)
			};
		});
		if (this.isMasked) this.parameters = [...outer, ...parameters.map(({ name }) => name)];
		if (parameters.some(({ name }) => name === "*...")) parameters.push({
			name: "**...named",
			fallback: void 0
		});
		const body = this.body(field(node, "body"));
		this.parameters = outer;
		return require_syntax.lambda({
			parameters,
			body,
			source: this.textOf(node)
		}, line);
	}
	expression(node) {
		if (!node) return require_syntax.literal(null, 0);
		const line = this.lineOf(node);
		const type = node.type;
		switch (type) {
			case "identifier": return this.isMasked ? this.symbol(node) : require_syntax.variable(this.textOf(node), line);
			case "dots": return require_syntax.callOf("%inject", line, [require_syntax.variable("...", line)]);
			case "string": return this.string(node);
			case "integer":
			case "float": return require_syntax.literal(Number.parseFloat(this.textOf(node)), line);
			case "true":
			case "false":
			case "null": return require_syntax.literal(type === "null" ? null : type === "true", line);
			case "parenthesized_expression": return this.expression(field(node, "body"));
			case "namespace_operator": return functionNamed(this.textOf(field(node, "rhs")), line, true);
			case "extract_operator": {
				const [owner, member] = [field(node, "lhs"), field(node, "rhs")];
				return require_syntax.callOf("$", line, [this.expression(owner), member ? this.string(member) : this.expression(member)]);
			}
			case "subset":
			case "subset2": {
				const written = [{ lowered: this.expression(field(node, "function")) }, ...this.argumentsOf(node)];
				return this.quoting(type === "subset" ? "[" : "[[", written, line);
			}
			case "call": return this.call(field(node, "function") ?? node, this.argumentsOf(node));
			case "binary_operator": return this.binary(node, line);
			case "unary_operator": {
				const [operator, operand] = [this.textOf(field(node, "operator")), field(node, "rhs")];
				if (operator === "~" && operand) return this.formula([operand], line);
				const injected = operator === "!" && this.textOf(operand).startsWith("!") ? field(operand, "rhs") : void 0;
				if (injected && this.isMasked) return this.injection(injected, line);
				return require_syntax.operation(operator, line, [this.expression(operand)]);
			}
			case "function_definition": return this.function(node, line);
			case "braced_expression":
			case "if_statement":
			case "for_statement":
			case "while_statement": {
				const embraced = /^\{\{\s*[\w.]+\s*\}\}$/.test(this.textOf(node)) ? node.descendantsOfType("identifier")[0] : void 0;
				return embraced ? this.injection(embraced, line) : {
					is: "block",
					body: this.body(node),
					line
				};
			}
			default: return require_syntax.operation("is", line);
		}
	}
	injection(node, line) {
		if (node.type !== "binary_operator") return require_syntax.callOf("%inject", line, [this.masked(false, () => this.expression(node))]);
		const left = field(node, "lhs");
		const operands = [left ? this.injection(left, line) : this.expression(left), this.expression(field(node, "rhs"))];
		const operator = this.textOf(field(node, "operator"));
		return require_syntax.operation(OPERATORS[operator] ?? operator, line, operands);
	}
	body(node) {
		return node ? this.statements(node, true) : [];
	}
	program(root) {
		return childrenOf(root).flatMap((node) => {
			try {
				if (!node.hasError) return this.statements(node);
			} catch (error) {
				if (!(error instanceof RangeError)) throw error;
			}
			return [{
				is: "unparsed",
				text: this.source.slice(node.startIndex, node.endIndex),
				line: this.lineOf(node)
			}];
		});
	}
	statements(node, isLast = false) {
		const line = this.lineOf(node);
		const part = (name, isResult = false) => {
			const child = field(node, name);
			return child ? this.statements(child, isResult) : [];
		};
		switch (node.type) {
			case "braced_expression": return childrenOf(node).flatMap((child, at, all) => this.statements(child, isLast && at === all.length - 1));
			case "if_statement":
			case "while_statement": {
				const test = this.expression(field(node, "condition"));
				const first = node.type === "if_statement" ? part("consequence", isLast) : part("body");
				return [require_syntax.when(test, line, first, part("alternative", isLast))];
			}
			case "repeat_statement": return part("body");
			case "for_statement": {
				const source = require_syntax.callOf("as.list", line, [this.expression(field(node, "sequence"))]);
				return [{
					is: "for",
					target: require_syntax.variable(this.textOf(field(node, "variable")), line),
					source,
					body: part("body"),
					line
				}];
			}
			default: {
				const callee = node.type === "call" ? this.textOf(field(node, "function")) : "";
				if (callee === "return") return [{
					is: "return",
					value: this.expression(this.argumentsOf(node)[0]?.node),
					line
				}];
				return [{
					is: callee === "stop" ? "raise" : isLast ? "return" : "expression",
					value: this.expression(node),
					line
				}];
			}
		}
	}
};
// src/impact/r/parse.ts
const unpacked = (packed) => (0, node_zlib.gunzipSync)(Buffer.from(packed, "base64"));
async function start() {
	await Parser.init({
		wasmBinary: unpacked(runtime),
		locateFile: (name) => name
	});
	return new Parser().setLanguage(await Language.load(unpacked(grammar)));
}
let started;
const OPENS_CHUNK = /^[\s>]*(`{3,})\s*\{(\w+)(.*)\}\s*$/;
const NOT_RUN = /\beval\s*(=\s*F(ALSE)?|:\s*false)\b/;
const INLINE = /`(?:r|\{r\})\s([^`]+)`/g;
function chunksOf(lines) {
	const chunks = [];
	let open;
	for (const { text, line } of lines) {
		const [, fence, engine, header = ""] = OPENS_CHUNK.exec(text) ?? [];
		if (fence) {
			open = {
				lines: [],
				isR: /^r$/i.test(engine ?? ""),
				closes: /^[\s>]*`{3,}\s*$/,
				header
			};
			chunks.push(open);
		} else if (open?.closes.test(text)) {
			const options = [open.header, ...open.lines.map((each) => /^\s*#\|/.test(each.text) ? each.text : "")];
			open.isSkipped = NOT_RUN.test(options.join());
			open = void 0;
		} else if (open) open.lines.push({
			text,
			line
		});
		else if (line === 1 && text.trim() === "---") {
			open = {
				lines: [],
				isR: false,
				closes: /^(---|\.\.\.)\s*$/,
				header
			};
			chunks.push(open);
		} else for (const { 0: whole, 1: code = "", index } of text.matchAll(INLINE)) chunks.push({
			lines: [{
				text: " ".repeat(index + whole.length - code.length - 1) + code,
				line
			}],
			isR: true
		});
	}
	return chunks;
}
function cellsOfR(json) {
	const isAll = require_reader_arguments.languageOf(json) === "r";
	return require_reader_arguments.cellsOf(json)?.flatMap((lines) => isAll ? {
		lines,
		isR: true
	} : require_reader_arguments.isCellOfR(lines) ? {
		lines: lines.slice(1),
		isR: true
	} : []);
}
async function parserOfR() {
	started ??= start();
	const parser = await started;
	function parse(lines, isChunk = true) {
		const source = lines.map(({ text }) => text).join("\n");
		const tree = parser.parse(source);
		try {
			if (!tree || tree.rootNode.hasError && (isChunk || tree.rootNode.type === "ERROR")) return void 0;
			return new Lowering(source, lines).program(tree.rootNode);
		} finally {
			tree?.delete();
		}
	}
	return (text, file) => {
		const lines = text.split(/\r?\n/).map((each, at) => ({
			text: each,
			line: at + 1
		}));
		if (/\.r$/i.test(file)) return parse(lines, false);
		return (require_reader_arguments.isNotebook(file) ? cellsOfR(text) : chunksOf(lines))?.flatMap((chunk) => (chunk.isR && !chunk.isSkipped ? parse(chunk.lines) : void 0) ?? require_reader_arguments.foreign(chunk.lines, chunk.isR));
	};
}
exports.parserOfR = parserOfR;
