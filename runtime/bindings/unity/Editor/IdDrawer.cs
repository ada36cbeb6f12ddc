using System;
using UnityEditor;
using UnityEngine;

namespace Thorp.Unity
{
    /// <summary>Shows an <see cref="Id"/> as its text, and stores the hash of what is typed.</summary>
    [CustomPropertyDrawer(typeof(Id))]
    public sealed class IdDrawer : PropertyDrawer
    {
        private const string Unknown = " (in no pack)";

        public override void OnGUI(Rect position, SerializedProperty property, GUIContent label)
        {
            SerializedProperty hash = property.FindPropertyRelative("hash");
            string shown = Show(hash.ulongValue);
            label = EditorGUI.BeginProperty(position, label, property);
            EditorGUI.BeginChangeCheck();
            string typed = EditorGUI.DelayedTextField(position, label, shown);
            if (EditorGUI.EndChangeCheck() && !typed.EndsWith(Unknown, StringComparison.Ordinal))
            {
                hash.ulongValue = Take(typed.Trim());
            }
            EditorGUI.EndProperty();
        }

        private static string Show(Id id) => id.IsNone ? "" : ProjectIds.Find(id) ?? id.ToString() + Unknown;

        private static Id Take(string typed)
        {
            Id id = typed.Length == 0 ? Id.None : new Id(typed);
            if (!id.IsNone && ProjectIds.Find(id) == null)
            {
                Debug.LogWarning($"No pack in this project has the ID \"{typed}\".");
            }
            return id;
        }
    }
}
