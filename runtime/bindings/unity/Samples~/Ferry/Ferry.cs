using System;
using UnityEngine;

namespace Thorp.Samples
{
    /// <summary>Add this to an object, drag ferry.pack onto Content, and press Play.</summary>
    public sealed class Ferry : MonoBehaviour
    {
        public PackAsset content;

        /// <summary>Type "quay" here to begin each day in that conversation.</summary>
        public Id firstStop;

        private Pack pack;
        private Village village;
        private string said = "";

        private void Start()
        {
            pack = content.Open();
            village = new Village(pack);
            village.OnNewDayGenerated += day => said = $"Day {day.Number}";
            village.OnOpportunityOpened += e => said = pack.GetItem(e.Database, e.Item).Text;
            village.OnChoiceSelected += e => said = "You: " + pack.GetItem(e.Database, e.Item).Text;
            NextDay();
        }

        private void OnDestroy()
        {
            village?.Dispose();
            pack?.Dispose();
        }

        private void OnGUI()
        {
            GUILayout.Label(said);
            Action clicked = village.Conversation.HasValue ? DrawOffers() : DrawBoard();
            clicked?.Invoke(); // last, so that the layout does not change while it is drawn
        }

        private Action DrawOffers()
        {
            Action clicked = null;
            foreach (Id choice in village.GetOffers())
            {
                if (GUILayout.Button(pack.GetItem(Databases.Choices, choice).Text))
                {
                    clicked = () => village.Choose(choice);
                }
            }
            return GUILayout.Button("Walk away") ? village.CloseSlot : clicked;
        }

        private Action DrawBoard()
        {
            Action clicked = null;
            foreach (Slot slot in village.GetSlots())
            {
                if (slot.IsLive && GUILayout.Button(pack.GetItem(Databases.Spawnpoints, slot.Spawnpoint).IdText))
                {
                    clicked = () => village.Open(slot.Spawnpoint);
                }
            }
            return GUILayout.Button("Next day") ? NextDay : clicked;
        }

        private void NextDay()
        {
            village.GenerateDay();
            if (!firstStop.IsNone && village.GetSlot(firstStop).IsLive)
            {
                village.Open(firstStop);
            }
        }
    }
}
