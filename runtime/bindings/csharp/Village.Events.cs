using System;
using System.Collections.Generic;

namespace Thorp
{
    // Events are raised in order, on the caller's thread, once the native call has returned. A handler
    // may call the village: the events of that call come after those that are already waiting.
    public sealed partial class Village
    {
        // With the day as it was then, since a handler may generate the next before its turn comes.
        private readonly Queue<KeyValuePair<VillageEvent, DayInfo>> waiting =
            new Queue<KeyValuePair<VillageEvent, DayInfo>>();
        private bool raising;

        /// <summary>Every event, just before the handlers of its own kind.</summary>
        public event Action<VillageEvent> OnEvent;

        public event Action<DayInfo> OnNewDayGenerated;

        /// <summary>Sets Item (the opportunity), Villager and Spawnpoint.</summary>
        public event Action<VillageEvent> OnOpportunityOpened;

        /// <summary>Sets Choice, Villager and Spawnpoint.</summary>
        public event Action<VillageEvent> OnChoicePreviewed;

        /// <summary>Sets Choice, and unless the game made it, Villager and Spawnpoint.</summary>
        public event Action<VillageEvent> OnChoiceSelected;

        /// <summary>Sets Database, Item, and Choice (the cause, or none for delayed enabling).</summary>
        public event Action<VillageEvent> OnItemEnabled;

        /// <summary>Sets Database, Item, and Choice (the cause, or none for delayed enabling).</summary>
        public event Action<VillageEvent> OnItemDisabled;

        /// <summary>Sets Item (the stat), Villager, Rolled (the amount) and Value (the stat afterwards).</summary>
        public event Action<VillageEvent> OnStatChanged;

        /// <summary>Sets Item (the chapter).</summary>
        public event Action<VillageEvent> OnChapterChanged;

        /// <summary>Sets Item (the behavior) and Villager. <see cref="Pack.GetArgument"/> has the rest.</summary>
        public event Action<VillageEvent> OnBehavior;

        /// <summary>Sets Item (the scenario).</summary>
        public event Action<VillageEvent> OnScenarioStarted;

        public event Action<Step> OnStep;

        /// <summary>Ends a call that may have changed the village.</summary>
        internal void Played(int result)
        {
            Interop.Check(result);
            RaiseEvents();
        }

        /// <summary>Ends a call that replaced the game, and so made the waiting events untrue.</summary>
        private void Restored(int result)
        {
            Interop.Check(result);
            waiting.Clear();
        }

        // If a handler throws, the events behind it wait for the next call.
        private void RaiseEvents()
        {
            while (Native.thorp_event_take(handle, out VillageEvent taken) == Constants.Ok)
            {
                DayInfo day = taken.Kind == EventKind.Day ? GetDay() : default(DayInfo);
                waiting.Enqueue(new KeyValuePair<VillageEvent, DayInfo>(taken, day));
            }
            if (raising)
            {
                return;
            }
            raising = true;
            try
            {
                while (waiting.Count > 0)
                {
                    KeyValuePair<VillageEvent, DayInfo> next = waiting.Dequeue();
                    Raise(next.Key, next.Value);
                }
            }
            finally
            {
                raising = false;
            }
        }

        private void Raise(VillageEvent happened, DayInfo day)
        {
            OnEvent?.Invoke(happened);
            switch (happened.Kind)
            {
                case EventKind.Day: OnNewDayGenerated?.Invoke(day); break;
                case EventKind.Open: OnOpportunityOpened?.Invoke(happened); break;
                case EventKind.Preview: OnChoicePreviewed?.Invoke(happened); break;
                case EventKind.Choice: OnChoiceSelected?.Invoke(happened); break;
                case EventKind.Enabled: OnItemEnabled?.Invoke(happened); break;
                case EventKind.Disabled: OnItemDisabled?.Invoke(happened); break;
                case EventKind.Stat: OnStatChanged?.Invoke(happened); break;
                case EventKind.Chapter: OnChapterChanged?.Invoke(happened); break;
                case EventKind.Behavior: OnBehavior?.Invoke(happened); break;
                case EventKind.Scenario: OnScenarioStarted?.Invoke(happened); break;
                case EventKind.Step: OnStep?.Invoke(happened.Step); break;
            }
        }
    }
}
