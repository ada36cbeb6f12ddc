// Stand-ins for the little of Godot that the manual's script uses.
namespace Godot;

public class Node
{
    public virtual void _Ready() { }

    public virtual void _ExitTree() { }
}

public static class FileAccess
{
    public static byte[] GetFileAsBytes(string path) => System.IO.File.ReadAllBytes(path.Replace("res://", ""));
}

public static class GD
{
    public static void Print(string what) => System.Console.WriteLine(what);
}
