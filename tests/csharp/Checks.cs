// Runs each public method of a class with a pack and a new village of its own.
using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using Thorp;

internal static class Checks
{
    public static int Run(Type cases, string packPath, VillageOptions options)
    {
        int failed = 0;
        foreach (MethodInfo test in cases.GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            using (Pack pack = Pack.Open(packPath))
            using (var village = new Village(pack, options))
            {
                try
                {
                    test.Invoke(null, new object[] { pack, village });
                    Console.WriteLine($"passed {test.Name}");
                }
                catch (TargetInvocationException fault)
                {
                    Console.WriteLine($"FAILED {test.Name}: {fault.InnerException}");
                    failed++;
                }
            }
        }
        return failed;
    }

    public static void Equal<T>(T expected, T actual)
    {
        if (!Equals(expected, actual))
        {
            throw new InvalidDataException($"expected {expected}, got {actual}");
        }
    }

    public static void Same<T>(IEnumerable<T> expected, IEnumerable<T> actual) =>
        Equal(string.Join(" | ", expected), string.Join(" | ", actual));

    public static void Refused(ErrorCode code, Action call) => Equal(code, Throws<ThorpException>(call).Code);

    public static T Throws<T>(Action call) where T : Exception
    {
        try
        {
            call();
        }
        catch (T expected)
        {
            return expected;
        }
        throw new InvalidDataException($"no {typeof(T).Name} was thrown");
    }
}
