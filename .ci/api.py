#!/usr/bin/env python3
"""Hold the library's public API to that of the last release.

The API is listed as facts, one to a line, each of which a user's program may rely on. Every
line of released-api.txt must still be true; new lines are welcome. Items are named by their
public paths, so they may move between private modules.

With --record, write the list anew, as a release does. Other arguments are passed on to cargo.
"""

import argparse
import json
import os
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
RELEASED = HERE / "released-api.txt"
STANDARD_CRATES = {"core", "alloc", "std"}
# The compiler implements these by itself, and no program on stable Rust can name them.
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}

Json = Any


def tagged(value: Json) -> tuple[str, Json]:
    """The variant and the contents of one of rustdoc's enums."""
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


def angled(parts: list[str]) -> str:
    return f"<{', '.join(parts)}>" if parts else ""


class Api:
    """The public items in rustdoc's JSON."""

    def __init__(self, document: Json, released: set[str]) -> None:
        self.items = {int(key): item for key, item in document["index"].items()}
        self.origins = {int(key): entry["path"] for key, entry in document["paths"].items()}
        self.exports = list(self.exports_of(document["root"], ""))
        # An item that gains a second path goes on being called by the released one.
        ranked = sorted(self.exports, key=lambda e: (f"item {e[0]}" not in released, e[0]))
        self.names = {key: path for path, key in reversed(ranked)}
        self.self_type = "Self"

    def exports_of(self, module: int, prefix: str) -> Iterator[tuple[str, int]]:
        for key in self.items[module]["inner"]["module"]["items"]:
            name = self.items[key]["name"]
            if use := self.items[key]["inner"].get("use"):
                name, key = use["name"], use["id"]
                if use["is_glob"]:
                    yield from self.exports_of(key, prefix)
                    continue
            yield prefix + name, key
            if "module" in self.items.get(key, {}).get("inner", {}):
                yield from self.exports_of(key, f"{prefix}{name}::")

    def facts(self) -> Iterator[str]:
        for path, key in self.exports:
            yield f"item {path}"
            if key in self.items:
                yield from self.facts_of(path, self.items[key])

    def facts_of(self, path: str, item: Json) -> Iterator[str]:
        kind, inner = tagged(item["inner"])
        is_exhaustive = "non_exhaustive" not in item["attrs"]
        if kind in ("struct", "enum", "trait", "type_alias"):
            yield f"{kind} {path}{self.generics(inner['generics'])}"
        for attribute in item["attrs"]:
            if tagged(attribute)[0] == "repr":
                yield f"repr {path} {json.dumps(attribute['repr'])}"
        match kind:
            case "function":
                yield f"fn {path}{self.signature(inner)}"
                if inner["header"]["is_const"]:
                    yield f"const fn {path}"
            case "constant" | "assoc_const" | "static" | "struct_field":
                yield f"{kind} {path}: {self.type(inner.get('type', inner))}"
            case "type_alias" | "assoc_type":
                yield f"type {path} = {self.type(inner['type']) if inner['type'] else '_'}"
            case "struct" | "variant":
                yield from self.fields(path, inner["kind"], is_exhaustive)
            case "enum":
                yield from self.variants(path, inner, is_exhaustive)
            case "trait":
                yield from self.trait(path, inner)
        if kind in ("struct", "enum"):
            for key in inner["impls"]:
                yield from self.implementation(path, self.items[key]["inner"]["impl"])

    def fields(self, path: str, layout: Json, is_exhaustive: bool) -> Iterator[str]:
        shape, inner = tagged(layout)
        keys = inner["fields"] if isinstance(inner, dict) else inner or []
        has_private = None in keys or (isinstance(inner, dict) and inner["has_stripped_fields"])
        fields = [self.items[key] for key in keys if key is not None]
        for field in fields:
            yield f"field {path}.{field['name']}: {self.type(field['inner']['struct_field'])}"
        # Users can build this and match it in full, so one more field would break them.
        if is_exhaustive and not has_private:
            yield f"all fields of {shape} {path}: [{', '.join(sorted(f['name'] for f in fields))}]"

    def variants(self, path: str, enum: Json, is_exhaustive: bool) -> Iterator[str]:
        variants = [self.items[key] for key in enum["variants"]]
        if is_exhaustive and not enum["has_stripped_variants"]:
            yield f"all variants of {path}: [{', '.join(sorted(v['name'] for v in variants))}]"
        can_be_cast = all(v["inner"]["variant"]["kind"] == "plain" for v in variants)
        number = -1
        for variant in variants:
            name, inner = f"{path}::{variant['name']}", variant["inner"]["variant"]
            yield f"variant {name}"
            yield from self.fields(name, inner["kind"], "non_exhaustive" not in variant["attrs"])
            number = int(inner["discriminant"]["value"]) if inner["discriminant"] else number + 1
            if can_be_cast:
                yield f"variant {name} as isize = {number}"

    def trait(self, path: str, trait: Json) -> Iterator[str]:
        required = []
        for member in (self.items[key] for key in trait["items"]):
            yield from self.facts_of(f"{path}::{member['name']}", member)
            kind, inner = tagged(member["inner"])
            default = {"function": "has_body", "assoc_const": "value", "assoc_type": "type"}[kind]
            if not inner[default]:
                required.append(member["name"])
        unsafe = "unsafe " * trait["is_unsafe"]
        yield f"{unsafe}trait {path}: {self.bounds(trait['bounds'])} requires {sorted(required)}"
        if trait["is_dyn_compatible"]:
            yield f"dyn {path}"
        for key in trait["implementations"]:
            yield from self.implementation(path, self.items[key]["inner"]["impl"])

    def implementation(self, path: str, block: Json) -> Iterator[str]:
        trait = block["trait"]
        if block["blanket_impl"] or block["is_negative"]:
            return
        if trait and trait["path"].split("::")[-1] in UNSTABLE_TRAITS:
            return
        self.self_type = self.type(block["for"])
        generics = self.generics(block["generics"])
        members = [self.items[key] for key in block["items"]]
        if trait:
            path = f"<{self.self_type} as {self.path(trait)}>"
            yield f"impl{generics} {self.path(trait)} for {self.self_type}"
            # The trait fixes the signatures, which leaves only its types to choose.
            members = [member for member in members if "assoc_type" in member["inner"]]
        for member in members:
            for fact in self.facts_of(f"{path}::{member['name']}", member):
                yield f"{fact} in impl{generics} {self.self_type}" if generics else fact
        self.self_type = "Self"

    def signature(self, function: Json) -> str:
        inputs, output = function["sig"]["inputs"], function["sig"]["output"]
        types = ", ".join("self: " * (name == "self") + self.type(type_) for name, type_ in inputs)
        result = f" -> {self.type(output)}" if output else ""
        marks = "".join(f" {m}" for m in ("unsafe", "async") if function["header"][f"is_{m}"])
        generics = self.generics(function["generics"]) if "generics" in function else ""
        return f"{generics}({types}){result}{marks}"

    def generics(self, generics: Json) -> str:
        parts = []
        for parameter in generics["params"]:
            kind, inner = tagged(parameter["kind"])
            if kind == "lifetime":
                parts.append(": ".join([parameter["name"], *inner["outlives"]]))
            elif kind == "const":
                parts.append(f"const {parameter['name']}: {self.type(inner['type'])}")
            elif not inner["is_synthetic"]:
                bounds = f": {self.bounds(inner['bounds'])}" if inner["bounds"] else ""
                default = f" = {self.type(inner['default'])}" if inner["default"] else ""
                parts.append(parameter["name"] + bounds + default)
        for kind, inner in map(tagged, generics["where_predicates"]):
            if kind == "bound_predicate":
                parts.append(f"where {self.type(inner['type'])}: {self.bounds(inner['bounds'])}")
            else:
                parts.append(f"where {inner['lifetime']}: {' + '.join(inner['outlives'])}")
        return angled(parts)

    def bounds(self, bounds: Json) -> str:
        parts = []
        for kind, inner in map(tagged, bounds):
            if kind == "trait_bound":
                parts.append("?" * (inner["modifier"] == "maybe") + self.path(inner["trait"]))
            elif kind == "use":
                parts.append(f"use<{', '.join(tagged(captured)[1] for captured in inner)}>")
            else:
                parts.append(inner)
        return " + ".join(sorted(parts))

    def path(self, path: Json) -> str:
        origin = self.origins.get(path["id"], [path["path"]])
        if path["id"] in self.names:
            name = self.names[path["id"]]
        elif origin[0] in STANDARD_CRATES:
            # Without the private modules between, which change from one compiler to the next.
            name = f"std::{origin[1]}::{origin[-1]}"
        else:
            name = f"{origin[0]}::{origin[-1]}"
        return name + self.arguments(path["args"])

    def arguments(self, arguments: Json) -> str:
        if not arguments:
            return ""
        kind, inner = tagged(arguments)
        if kind == "parenthesized":
            result = f" -> {self.type(inner['output'])}" if inner["output"] else ""
            return f"({', '.join(map(self.type, inner['inputs']))}){result}"
        parts = [self.term(argument) for argument in inner["args"]]
        for constraint in inner["constraints"]:
            kind, value = tagged(constraint["binding"])
            bound = f" = {self.term(value)}" if kind == "equality" else f": {self.bounds(value)}"
            parts.append(constraint["name"] + bound)
        return angled(parts)

    def term(self, term: Json) -> str:
        kind, inner = tagged(term)
        if kind == "type":
            return self.type(inner)
        return str(inner if kind == "lifetime" else inner["expr"])

    def type(self, type_: Json) -> str:
        kind, inner = tagged(type_)
        match kind:
            case "primitive" | "generic":
                return self.self_type if inner == "Self" else str(inner)
            case "resolved_path":
                return self.path(inner)
            case "borrowed_ref":
                lifetime = f"{inner['lifetime']} " if inner["lifetime"] else ""
                return f"&{lifetime}{'mut ' * inner['is_mutable']}{self.type(inner['type'])}"
            case "tuple":
                return f"({', '.join(map(self.type, inner))})"
            case "slice":
                return f"[{self.type(inner)}]"
            case "array":
                return f"[{self.type(inner['type'])}; {inner['len']}]"
            case "impl_trait":
                return f"impl {self.bounds(inner)}"
            case "dyn_trait":
                traits = sorted(self.path(bound["trait"]) for bound in inner["traits"])
                return "dyn " + " + ".join(filter(None, [*traits, inner["lifetime"]]))
            case "function_pointer":
                return f"fn{self.signature(inner)}"
            case "qualified_path":
                return f"{self.type(inner['self_type'])}::{inner['name']}"
        raise ValueError(f"api.py cannot write a type of the kind {kind}")


def features() -> Iterator[str]:
    manifest = tomllib.loads((HERE.parent / "Cargo.toml").read_text(encoding="utf-8"))
    for name, enables in manifest["features"].items():
        yield f"feature {name}"
        yield from (f"feature {name} enables {e}" for e in enables if e in manifest["features"])


def rustdoc(cargo_arguments: list[str]) -> Json:
    command = ["cargo", "rustdoc", "--release", "--locked", "--lib", *cargo_arguments]
    environment = {**os.environ, "RUSTDOC": str(HERE / "rustdoc-json")}
    subprocess.run(command, cwd=HERE.parent, env=environment, check=True)
    target = HERE.parent / os.environ.get("CARGO_TARGET_DIR", "target")
    return json.loads((target / "doc/gridlens.json").read_text(encoding="utf-8"))


def main() -> None:
    parser = argparse.ArgumentParser(description="Hold the public API to the last release.")
    parser.add_argument("--record", action="store_true", help="make this the released API")
    options, cargo_arguments = parser.parse_known_args()
    released = set(RELEASED.read_text(encoding="utf-8").splitlines())
    present = {*Api(rustdoc(cargo_arguments), released).facts(), *features()}
    if options.record:
        RELEASED.write_text("".join(f"{fact}\n" for fact in sorted(present)), encoding="utf-8")
    elif broken := sorted(released - present):
        sys.exit("\n  ".join(["These were released, and are no longer true:", *broken]))
    else:
        print(f"All {len(released)} released facts hold, beside {len(present - released)} new.")


if __name__ == "__main__":
    main()
