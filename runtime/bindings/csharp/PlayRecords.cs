// What a village's records offer beyond the members that Records.cs gives them.
using System;

namespace Thorp
{
    public readonly partial struct DayInfo
    {
        public DateTime Date => date.ToDateTime().GetValueOrDefault();
    }

    public readonly partial struct Slot
    {
        public bool IsEmpty => Opportunity.IsNone;
        public bool IsLive => (Flags & SlotFlags.Live) != 0;
        public bool WasOpened => (Flags & SlotFlags.Opened) != 0;
        public bool WasAnswered => (Flags & SlotFlags.Answered) != 0;
    }
}
