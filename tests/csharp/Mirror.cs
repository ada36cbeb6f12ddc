// Prints what the binding believes of thorp.h, one fact a line, in the form that header_facts.py uses.
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Thorp;

internal static class Mirror
{
    private const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic;

    private static void Main()
    {
        foreach (MethodInfo function in typeof(Native).GetMethods(Any | BindingFlags.Static))
        {
            string parameters = string.Join(", ", function.GetParameters().Select(Spell));
            Console.WriteLine($"function {function.Name}({parameters}) {Spell(function.ReturnType)}");
        }
        foreach (Type type in typeof(Native).Assembly.GetTypes().Where(type => NameOf(type) != null))
        {
            if (NameOf(type).StartsWith("THORP_", StringComparison.Ordinal))
            {
                PrintConstants(type);
            }
            else if (type.IsValueType)
            {
                PrintLayout(type);
            }
        }
    }

    private static void PrintConstants(Type type)
    {
        foreach (FieldInfo constant in type.GetFields(Any | BindingFlags.Static))
        {
            object value = constant.GetRawConstantValue();
            if (constant.Name != "None" || !type.IsDefined(typeof(FlagsAttribute)) || !value.Equals(0))
            {
                Console.WriteLine($"constant {NameOf(type)}{Snake(constant.Name).ToUpperInvariant()} {value:X}");
            }
        }
    }

    private static void PrintLayout(Type type)
    {
        Console.WriteLine($"struct {NameOf(type)} {Marshal.SizeOf(type)}");
        foreach (FieldInfo field in type.GetFields(Any | BindingFlags.Instance))
        {
            string name = Snake(field.Name);
            if (!name.StartsWith("reserved", StringComparison.Ordinal))
            {
                IntPtr offset = Marshal.OffsetOf(type, field.Name);
                Console.WriteLine($"field {NameOf(type)}.{name} {Spell(field.FieldType)} {offset}");
            }
        }
    }

    private static string Spell(ParameterInfo parameter) =>
        NameOf(parameter) == null ? Spell(parameter.ParameterType) : NameOf(parameter) + "*";

    private static string Spell(Type type)
    {
        if (type.HasElementType)
        {
            return Spell(type.GetElementType()) + "*";
        }
        if (type.IsEnum)
        {
            return Spell(Enum.GetUnderlyingType(type));
        }
        if (NameOf(type) != null)
        {
            return NameOf(type) + (type.IsValueType ? "" : "*");
        }
        return type == typeof(Id) ? "Int64" : type == typeof(UIntPtr) ? "Size" : type.Name.TrimStart('U');
    }

    private static string NameOf(ICustomAttributeProvider marked) =>
        marked.GetCustomAttributes(typeof(MirrorsAttribute), false).Cast<MirrorsAttribute>().SingleOrDefault()?.Name;

    private static string Snake(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();
}
