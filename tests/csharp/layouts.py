"""Two programs that print the same lines if the generated C# has the C compiler's layouts and constants."""
import sys

from harness import ROOT

sys.path.append(str(ROOT / "build-rules/bindings"))
import csharp  # noqa: E402
from header import pascal_case, read_header  # noqa: E402

API = read_header((ROOT / "runtime/include/thorp.h").read_text("utf-8"))

C_PROGRAM = """#include <stdio.h>
#include <thorp.h>
int main(void) {
%s
}"""
CSHARP_PROGRAM = """using System;
using System.Reflection;
using System.Runtime.InteropServices;
using Thorp;
static class Layouts {
static long Offset<T>(string name) => (long)Marshal.OffsetOf<T>(typeof(T).GetField(name,
    BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.IgnoreCase).Name);
static void Main() { unchecked {
%s
} } }"""


def facts():
    """Each as an expression in C, and one in C#."""
    for struct in API.structs.values():
        native = csharp.native_type(API, struct.name)
        yield f"sizeof(thorp_{struct.name})", f"Marshal.SizeOf<{native}>()"
        for member in struct.members:
            field = pascal_case(member.name) + ("0" if member.length > 1 else "")
            field = csharp.member_name(struct, member) if field == native and member.type != "bool" else field
            yield f"offsetof(thorp_{struct.name}, {member.lies_in or member.name})", f'Offset<{native}>("{field}")'
    for enum in API.enums.values():
        for constant in enum.constants:
            is_success = enum.name == "result_code" and constant.value >= 0
            owner = "Constants" if is_success else csharp.public_name(enum.name)
            yield constant.c_name, f"{owner}.{pascal_case(constant.name)}"
    for constant in API.databases:
        yield constant.c_name, f"Databases.{pascal_case(constant.name)}"
    for constant in API.constants:
        yield f"(uint32_t){constant.c_name}", f"(uint)Constants.{pascal_case(constant.name)}"


def c_program():
    return C_PROGRAM % "\n".join(f'printf("{c} %lld\\n", (long long){c});' for c, _ in facts())


def csharp_program():
    return CSHARP_PROGRAM % "\n".join(f'Console.WriteLine("{c} " + (long){managed});' for c, managed in facts())
