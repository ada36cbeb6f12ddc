"""What thorp.h declares, one fact a line, with sizes, offsets and values as a C compiler finds them."""
import re
import subprocess

SCALARS = {"int32_t": "Int32", "uint32_t": "Int32", "thorp_result": "Int32", "int64_t": "Int64", "uint64_t": "Int64",
           "thorp_id": "Int64", "size_t": "Size", "double": "Double", "char": "Byte", "void": "Byte"}
DECLARATION = re.compile(r"(?:const )?(\w+) (\**)(\w+)(?:\[\d+\])?")
UNBOUND = "thorp_allocator"  # it would be a native callback


def split(declaration):
    """The type as C# would see it, its stars, and the name."""
    kind, stars, name = DECLARATION.fullmatch(" ".join(declaration.split())).groups()
    return SCALARS.get(kind, kind), stars, name


def functions(text):
    for head, parameters in re.findall(r"^THORP_API ([^(]+)\((.*?)\);", text, re.S | re.M):
        result, stars, name = split(head)
        result = "IntPtr" if stars else "Void" if head.startswith("void") else result
        kinds = ["".join(split(parameter)[:2]) for parameter in parameters.split(",") if parameter != "void"]
        yield f'puts("function {name}({", ".join(kinds)}) {result}");'


def structs(text):
    for struct, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", text, re.S):
        if struct != UNBOUND:
            yield f'printf("struct {struct} %zu\\n", sizeof({struct}));'
            for kind, stars, name in map(split, body.split(";")[:-1]):
                if name != "reserved":
                    kind = "IntPtr" if stars else kind
                    yield f'printf("field {struct}.{name} {kind} %zu\\n", offsetof({struct}, {name}));'


def constants(text):
    for name in set(re.findall(r"\bTHORP_[A-Z0-9_]+", text)) - {"THORP_H", "THORP_API", "THORP_BUILDING_SHARED"}:
        yield (f'printf("constant {name} %llX\\n", '
               f"sizeof({name}) == 4 ? (unsigned long long)(uint32_t){name} : (unsigned long long){name});")


def facts_of(header, scratch):
    text = re.sub(r"/\*.*?\*/", "", header, flags=re.S)
    statements = "\n".join([*functions(text), *structs(text), *constants(text)])
    program = f"{header}\n#include <stdio.h>\nint main(void) {{\n{statements}\n}}\n"
    subprocess.run(["cc", "-x", "c", "-", "-o", scratch / "facts"], input=program, text=True, check=True)
    return set(subprocess.run(scratch / "facts", capture_output=True, text=True, check=True).stdout.splitlines())
