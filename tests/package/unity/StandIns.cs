// Stand-ins for the little of Unity that the package uses. They show that its own code runs, and nothing about Unity.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public sealed class SerializeField : Attribute { }
    public sealed class HideInInspector : Attribute { }
    public sealed class PreferBinarySerialization : Attribute { }
    public class Object { }
    public class MonoBehaviour : Object { }
    public class GUIContent { }
    public struct Rect { }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();
    }

    public static class Debug
    {
        public static void LogWarning(object message) => Console.WriteLine($"warning: {message}");
    }

    public static class GUILayout
    {
        public static string Clicked;

        public static void Label(string text) => Console.Write(text);

        public static bool Button(string text)
        {
            Console.Write($" [{text}]");
            return text == Clicked;
        }
    }
}

#if UNITY_EDITOR
namespace UnityEditor
{
    using UnityEngine;

    public class AssetPostprocessor { }

    public sealed class CustomPropertyDrawer : Attribute
    {
        public CustomPropertyDrawer(Type type) { }
    }

    public abstract class PropertyDrawer
    {
        public abstract void OnGUI(Rect position, SerializedProperty property, GUIContent label);
    }

    /// <summary>A boxed struct, or one of its fields that Unity's rules would serialise.</summary>
    public sealed class SerializedProperty
    {
        public object Box;
        private System.Reflection.FieldInfo field;

        public ulong ulongValue
        {
            get => (ulong)field.GetValue(Box);
            set => field.SetValue(Box, value);
        }

        public SerializedProperty FindPropertyRelative(string name) => new SerializedProperty
        {
            Box = Box,
            field = System.Reflection.RuntimeReflectionExtensions.GetRuntimeFields(Box.GetType()).Single(found =>
                found.Name == name && found.DeclaringType.IsSerializable && !found.IsInitOnly &&
                found.IsDefined(typeof(SerializeField), false)),
        };
    }

    public static class EditorGUI
    {
        public static string Typed;

        public static GUIContent BeginProperty(Rect position, GUIContent label, SerializedProperty property) => label;
        public static void EndProperty() { }
        public static void BeginChangeCheck() { }
        public static bool EndChangeCheck() => Typed != null;

        public static string DelayedTextField(Rect position, GUIContent label, string text)
        {
            Console.WriteLine($"field: '{text}'");
            return Typed ?? text;
        }
    }

    public static class AssetDatabase
    {
        public static readonly Dictionary<string, Object> Assets = new Dictionary<string, Object>();

        public static string[] FindAssets(string filter) =>
            Assets.Keys.Where(path => filter == "t:" + Assets[path].GetType().FullName).ToArray();

        public static string GUIDToAssetPath(string guid) => guid;
        public static T LoadAssetAtPath<T>(string path) where T : Object => (T)Assets[path];
    }
}

namespace UnityEditor.AssetImporters
{
    public sealed class ScriptedImporterAttribute : Attribute
    {
        public ScriptedImporterAttribute(int version, string ext) { }
    }

    public abstract class ScriptedImporter
    {
        public abstract void OnImportAsset(AssetImportContext ctx);
    }

    public sealed class AssetImportContext
    {
        public string assetPath { get; set; }

        public void AddObjectToAsset(string identifier, UnityEngine.Object obj) { }
        public void SetMainObject(UnityEngine.Object obj) => AssetDatabase.Assets[assetPath] = obj;
        public void LogImportError(string msg) => Console.WriteLine($"error: {msg}");
        public void LogImportWarning(string msg) => Console.WriteLine($"warning: {msg}");
    }
}

namespace UnityEditor.Build.Reporting
{
    public sealed class BuildReport { }
}

namespace UnityEditor.UnityLinker
{
    public sealed class UnityLinkerBuildPipelineData { }
}

namespace UnityEditor.Build
{
    public interface IUnityLinkerProcessor
    {
        int callbackOrder { get; }

        string GenerateAdditionalLinkXmlFile(
            Reporting.BuildReport report, UnityLinker.UnityLinkerBuildPipelineData data);
    }
}

namespace UnityEditor.PackageManager
{
    public sealed class PackageInfo
    {
        public string resolvedPath => "package";

        public static PackageInfo FindForAssembly(System.Reflection.Assembly assembly) => new PackageInfo();
    }
}
#endif
