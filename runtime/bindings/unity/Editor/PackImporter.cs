using System;
using System.IO;
using UnityEditor.AssetImporters;

namespace Thorp.Unity
{
    /// <summary>Makes a <see cref="PackAsset"/> of each .pack file that opens.</summary>
    [ScriptedImporter(1, "pack")]
    public sealed class PackImporter : ScriptedImporter
    {
        public override void OnImportAsset(AssetImportContext context)
        {
            byte[] bytes = File.ReadAllBytes(context.assetPath);
            try
            {
                Pack.Open(bytes).Dispose();
            }
            catch (ThorpException refusal)
            {
                context.LogImportError($"{context.assetPath}: {refusal.Message}");
                return;
            }
            catch (DllNotFoundException)
            {
                context.LogImportWarning($"{context.assetPath} is not verified: Thorp's native library is not loaded.");
            }
            PackAsset asset = PackAsset.Create(bytes);
            context.AddObjectToAsset("pack", asset);
            context.SetMainObject(asset);
        }
    }
}
