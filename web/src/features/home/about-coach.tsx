import type { ReactNode } from 'react';
import { heroSource } from '@shared/media/addresses';
import { useHeroImage, useSite } from '@/api/site';
import { cardClasses } from '@/components/ui/card';
import { cn } from '@/lib/cn';

export function AboutCoach(): ReactNode {
  const { aboutCoach, coachName, coachPhotoUrl } = useSite();
  const hero = useHeroImage();
  const [story, name] = [aboutCoach.trim(), coachName.trim()];
  if (!story) return null;
  return (
    <section
      className={cn(
        cardClasses,
        'flex flex-col gap-6 p-5 sm:p-8 md:flex-row md:items-start md:gap-10',
      )}
    >
      <img
        alt={coachPhotoUrl ? name || 'The coach' : ''}
        loading="lazy"
        sizes={coachPhotoUrl ? '288px' : '(min-width: 768px) 384px, 100vw'}
        {...heroSource(coachPhotoUrl ?? hero)}
        className={cn(
          'shrink-0 rounded-xl bg-muted',
          coachPhotoUrl
            ? 'portrait-crop w-44 md:w-72'
            : 'aspect-video w-full object-cover md:w-2/5 md:max-w-96',
        )}
      />
      <div className="flex min-w-0 flex-col gap-4 md:self-center">
        <div>
          <h2 className="text-3xl sm:text-4xl">About the coach</h2>
          {name && <p className="mt-1 font-heading text-2xl font-bold text-primary">{name}</p>}
        </div>
        {story.split(/\n\s*\n/).map((paragraph, index) => (
          <p key={index} className="whitespace-pre-line text-muted-foreground sm:text-lg">
            {paragraph}
          </p>
        ))}
      </div>
    </section>
  );
}
