// Does with the package what a user of Unity would, and prints what they would see.
//
//     Session.exe PACK
using System;
using System.Reflection;
using Thorp;
using Thorp.Samples;
using UnityEngine;
#if UNITY_EDITOR
using Thorp.Unity;
using UnityEditor;
using UnityEditor.AssetImporters;
#endif

internal static class Session
{
#if UNITY_EDITOR
    private static void Main(string[] args)
    {
        var firstStop = new SerializedProperty { Box = Id.None };
        Type(firstStop, "quay");
        Type(firstStop, null);
        Import("package/README.md");
        Import(args[0]);
        Type(firstStop, "");
        Type(firstStop, " quay ");
        Type(firstStop, null);
        Console.WriteLine(new LinkXml().GenerateAdditionalLinkXmlFile(null, null));
        Play(new Ferry { content = AssetDatabase.LoadAssetAtPath<PackAsset>(args[0]), firstStop = (Id)firstStop.Box });
    }

    private static void Import(string path)
    {
        new PackImporter().OnImportAsset(new AssetImportContext { assetPath = path });
        typeof(PackImporter).Assembly.GetType("Thorp.Unity.ProjectIds")
            .GetMethod("OnPostprocessAllAssets", BindingFlags.NonPublic | BindingFlags.Static)
            .Invoke(null, new object[] { new[] { path }, new string[0], new string[0], new string[0] });
    }

    private static void Type(SerializedProperty property, string text)
    {
        EditorGUI.Typed = text;
        new IdDrawer().OnGUI(default(Rect), property, null);
    }
#else
    private static void Main(string[] args) =>
        Play(new Ferry { content = PackAsset.Create(System.IO.File.ReadAllBytes(args[0])), firstStop = "quay" });
#endif

    private static void Play(Ferry ferry)
    {
        Send(ferry, "Start");
        foreach (string button in new[] { "Walk away", "quay", "I'll take the bow.", "Next day", null })
        {
            GUILayout.Clicked = button;
            Send(ferry, "OnGUI");
            Console.WriteLine();
        }
        Send(ferry, "OnDestroy");
    }

    private static void Send(Ferry ferry, string message) =>
        typeof(Ferry).GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(ferry, null);
}
