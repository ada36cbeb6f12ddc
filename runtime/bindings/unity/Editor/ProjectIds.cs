using System;
using System.Collections.Generic;
using UnityEditor;

namespace Thorp.Unity
{
    /// <summary>The text of each database's and item's ID, in all the project's packs.</summary>
    internal sealed class ProjectIds : AssetPostprocessor
    {
        private static Dictionary<Id, string> texts;

        /// <summary>Null if no pack has it.</summary>
        public static string Find(Id id)
        {
            texts = texts ?? ReadAll();
            return texts.TryGetValue(id, out string text) ? text : null;
        }

        private static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] from)
        {
            Predicate<string> isPack = path => path.EndsWith(".pack", StringComparison.OrdinalIgnoreCase);
            if (Array.Exists(imported, isPack) || Array.Exists(deleted, isPack))
            {
                texts = null;
            }
        }

        private static Dictionary<Id, string> ReadAll()
        {
            var found = new Dictionary<Id, string>();
            foreach (string guid in AssetDatabase.FindAssets("t:" + typeof(PackAsset).FullName))
            {
                using (Pack pack = AssetDatabase.LoadAssetAtPath<PackAsset>(AssetDatabase.GUIDToAssetPath(guid)).Open())
                {
                    Read(pack, found);
                }
            }
            return found;
        }

        private static void Read(Pack pack, Dictionary<Id, string> found)
        {
            foreach (DatabaseInfo database in pack.GetDatabases())
            {
                found[database.Id] = database.Name;
                foreach (Id item in pack.GetItems(database.Id))
                {
                    found[item] = pack.GetItem(database.Id, item).IdText;
                }
            }
        }
    }
}
