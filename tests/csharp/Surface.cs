// Prints all that a game can see of the binding, one member on each line.
using System;
using System.Linq;
using System.Reflection;

internal static class Surface
{
    private const BindingFlags Own =
        BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

    private static void Main()
    {
        foreach (Type type in typeof(Thorp.Pack).Assembly.GetExportedTypes())
        {
            string flags = type.IsDefined(typeof(FlagsAttribute)) ? ", flags" : "";
            Print($"{type.Name} is {type.BaseType.Name}{flags}");
            foreach (MemberInfo member in type.GetMembers(Own).Where(member => !(member is PropertyInfo)))
            {
                Print($"{type.Name}: {member}{Detail(member)}");
            }
        }
    }

    private static string Detail(MemberInfo member) =>
        member is MethodBase method ? string.Concat(method.GetParameters().Select(parameter => " " + parameter.Name))
        : member is FieldInfo field && field.IsLiteral ? $" = {field.GetRawConstantValue()}" : "";

    private static void Print(string line) => Console.WriteLine(line.Replace("System.", "").Replace("Thorp.", ""));
}
